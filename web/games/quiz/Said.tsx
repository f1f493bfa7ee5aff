import type { JSX } from 'preact';
import { RichText } from '../../parts/text/RichText.tsx';

/** A player's answer, for a screen that others see. */
export function Said({ response, obscene }: { response: string; obscene: boolean | undefined }): JSX.Element {
  return <bdi>{obscene ? '•••' : <RichText text={response} />}</bdi>;
}
