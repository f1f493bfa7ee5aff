import type { JSX } from 'preact';
import { RichText } from '../parts/text/RichText.tsx';
import * as hostBarCss from '../room/host/HostBar.module.css';
import * as css from './Console.module.css';

interface Props {
  title: string;
  detail: string;
  near?: boolean;
  /** Undefined while there is none. */
  verdict?: boolean | undefined;
  rule(right: boolean): void;
}

const BUTTONS = [
  { right: true, name: 'Accept', path: 'M4 13l5 5L20 6' },
  { right: false, name: 'Reject', path: 'M6 6l12 12M18 6L6 18' },
];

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
          aria-label={`${name} ${title}`}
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
