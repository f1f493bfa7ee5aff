import type { ComponentChildren, JSX } from 'preact';

interface Props {
  primary?: boolean;
  disabled?: boolean;
  'aria-busy'?: boolean;
  'aria-label'?: string;
  onClick?(event: MouseEvent): void;
  children: ComponentChildren;
}

/** A button in the site's usual look. It does not send the form that it stands in. */
export function Button({ primary, ...attributes }: Props): JSX.Element {
  return <button type="button" class={primary ? 'button primary' : 'button'} {...attributes} />;
}
