import type { JSX } from 'preact';

export default function TeacherHome(_: { parts: string[]; fragment: string }): JSX.Element | null {
  return null;
}
