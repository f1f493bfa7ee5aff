import type { ComponentChildren, JSX } from 'preact';

// What the usual `<tags>` in the catalogue's text become.

type Tag = (inside: ComponentChildren) => JSX.Element;

/** Keeps a name that is written from right to left from reordering the sentence around it. */
export const bdi: Tag = (inside) => <bdi>{inside}</bdi>;
export const b: Tag = (inside) => <b>{inside}</b>;
export const span: Tag = (inside) => <span>{inside}</span>;
export const strong: Tag = (inside) => <strong>{inside}</strong>;
export const small: Tag = (inside) => <small>{inside}</small>;
export const code: Tag = (inside) => <code>{inside}</code>;
export const kbd: Tag = (inside) => <kbd>{inside}</kbd>;
