import type { JSX } from 'preact';
import words from '../../shared/messages/en/site/console.ts';
import { RichText } from '../parts/text/RichText.tsx';
import * as hostBarCss from '../room/host/HostBar.module.css';
import * as css from './Console.module.css';

interface Props {
  title: string;
  detail: string;
  near?: boolean;
  /** Undefined until the answer has been judged. */
  verdict?: boolean | undefined;
  rule(right: boolean): void;
}

const BUTTONS = [
  { right: true, name: 'accept', path: 'M4 13l5 5L20 6' },
  { right: false, name: 'reject', path: 'M6 6l12 12M18 6L6 18' },
] as const;

/** One answer, however many gave it, and its verdict. */
export function Ruling({ title, detail, near, verdict, rule }: Props): JSX.Element {
  return (
    <li class={near ? css.near : undefined}>
      <p>
        <strong dir="auto">
          <RichText text={title} />
        </strong>
        <small class="hint">{detail}</small>
      </p>
      {BUTTONS.map(({ right, name, path }) => (
        <button
          key={name}
          type="button"
          class={right ? `button ${hostBarCss.tool} ${css.accept}` : `button ${hostBarCss.tool} ${css.reject}`}
          data-part="tool"
          aria-label={words[name]({ title })}
          aria-pressed={verdict === right}
          onClick={() => verdict !== right && rule(right)}
        >
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d={path} />
          </svg>
        </button>
      ))}
    </li>
  );
}
