import { type Signal, signal } from '@preact/signals';
import dialogPolyfill from 'dialog-polyfill';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import words from '../../../shared/messages/en/site/shell.ts';
import { RequestNews } from '../requests/RequestNews.tsx';
import { Button } from './Button.tsx';
import * as css from './Dialog.module.css';

interface Props {
  heading: string;
  close(): void;
  children: ComponentChildren;
}

export const openDialogs: Signal<number> = signal(0);

export function Dialog({ heading, close, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    // Safari has dialogs from 15.4.
    if (element && !element.showModal) dialogPolyfill.registerDialog(element);
    element?.showModal();
    openDialogs.value++;
    return () => {
      openDialogs.value--;
      // Closing gives the focus back to whatever opened it.
      element?.close();
    };
  }, []);
  return (
    // A game's single-key moves must not hear what is typed here.
    <dialog
      ref={dialog}
      class={`panel ${css.dialog}`}
      data-part="dialog"
      aria-labelledby={id}
      onClose={close}
      onKeyDown={(e) => e.stopPropagation()}
    >
      <h2 id={id}>{heading}</h2>
      {children}
      <RequestNews />
    </dialog>
  );
}

export function Cancel({ close }: Pick<Props, 'close'>): JSX.Element {
  return <Button onClick={close}>{words.cancel()}</Button>;
}
