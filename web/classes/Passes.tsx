import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import words from '../../shared/messages/en/site/classes/passes.ts';
import { AskButton } from '../parts/controls/AskButton.tsx';
import { Button } from '../parts/controls/Button.tsx';
import * as frameCss from '../parts/page/LongPage.module.css';
import { bdi, strong } from '../parts/text/tags.tsx';
import QrCode from '../room/invitation/QrCode.tsx';
import { isLoopback, useSiteAddress } from '../room/invitation/use-site-address.ts';
import { redirect } from '../router.ts';
import { type ClassProps, Frame } from './Frame.tsx';
import * as css from './Passes.module.css';
import { classPage } from './requests.ts';
import { forgetPasses, unprintedPasses } from './unprinted.ts';

interface CardProps {
  name: string;
  className: string;
  pass: string;
  site: URL;
}

function Card({ name, className, pass, site }: CardProps): JSX.Element {
  return (
    <li class={css.card} data-part="pass-card">
      <div>
        <h2>
          <bdi>{name}</bdi>
        </h2>
        <p>{words.inClass({ name: className, bdi })}</p>
        <small>{words.keepSecret()}</small>
      </div>
      <QrCode text={`${site.href}#${pass}`} />
      <p>{words.goTo({ address: site.host + site.pathname, strong })}</p>
      <p class={css.code}>{pass}</p>
    </li>
  );
}

/** New passes, as cards to print and cut out. The screen may be the projector, so they stay off it until asked for. */
export function Passes({ book }: ClassProps): JSX.Element {
  const site = useSiteAddress('/me');
  const [isShown, setShown] = useState(false);
  const passes = unprintedPasses(book);
  if (passes.length === 0) {
    return (
      <Frame heading={words.title()} within={book}>
        <div class={`panel ${frameCss.bar}`}>
          <p>{words.none()}</p>
          <a class="button" href={classPage(book.id, 'pupils')}>
            {words.toPupils()}
          </a>
        </div>
      </Frame>
    );
  }
  async function putAway(): Promise<void> {
    forgetPasses(book.id);
    redirect(classPage(book.id));
  }
  const actions = (
    <>
      <Button primary disabled={!site} onClick={() => print()}>
        {words.print({ count: passes.length })}
      </Button>
      <Button onClick={() => setShown(!isShown)}>{isShown ? words.hide() : words.show()}</Button>
      <AskButton
        label={words.done()}
        heading={words.askDone()}
        hint={words.doneHint()}
        yes={words.forget()}
        run={putAway}
      />
    </>
  );
  return (
    <Frame heading={words.title()} within={book} actions={actions}>
      <p>{words.about()}</p>
      <p class="hint">{words.notProjected()}</p>
      {site && isLoopback(site) && <p class="waiting">{words.localOnly()}</p>}
      <ul class={isShown ? css.cards : `${css.cards} ${css.printOnly}`}>
        {site &&
          passes.map(({ id, name, pass }) => (
            <Card key={id} name={name} className={book.name} pass={pass} site={site} />
          ))}
      </ul>
    </Frame>
  );
}

/** Leads back to passes that were left before they were printed. */
export function PassesWaiting({ book }: ClassProps): JSX.Element | null {
  const count = unprintedPasses(book).length;
  if (count === 0) return null;
  return (
    <div class={`waiting ${frameCss.bar}`}>
      <p>{words.waiting({ count })}</p>
      <a class="button" href={classPage(book.id, 'passes')}>
        {words.toPasses()}
      </a>
    </div>
  );
}
