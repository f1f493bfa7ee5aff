import type { JSX } from 'preact';

export default function Class(_: { parts: string[]; fragment: string }): JSX.Element | null {
  return null;
}
