import type { JSX } from 'preact';

export default function Pupil(_: { parts: string[]; fragment: string }): JSX.Element | null {
  return null;
}
