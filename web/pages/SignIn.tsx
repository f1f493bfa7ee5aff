import type { JSX } from 'preact';

export default function SignIn(_: { parts: string[]; fragment: string }): JSX.Element | null {
  return null;
}
