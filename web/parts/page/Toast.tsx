import type { JSX } from 'preact';
import { RequestNews } from '../requests/RequestNews.tsx';
import * as css from './Toast.module.css';

export function Toast(): JSX.Element {
  return (
    <div class={css.toasts} data-part="toasts">
      <RequestNews />
    </div>
  );
}
