import type { JSX } from 'preact';
import { RequestNews } from '../requests/RequestNews.tsx';

export function Toast(): JSX.Element {
  return (
    <div class="toasts">
      <RequestNews />
    </div>
  );
}
