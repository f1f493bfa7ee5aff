import type { ComponentChildren, JSX } from 'preact';
import type { TwentyQuestionsView } from '../../../shared/games/twenty-questions/contract.ts';
import words from '../../../shared/messages/en/site/games/twenty-questions/screens.ts';
import { useFocus, useKeyDown } from '../common/keyboard.ts';
import type { ScreenProps } from '../screen.ts';
import * as css from './Replies.module.css';

const KEYS = { yes: 'Y', no: 'N', probably: 'P', unsure: 'S', 'probably-not': 'O', back: 'B', hint: 'H' };

type Reply = keyof typeof KEYS;

const TO_A_TREE: Reply[] = ['yes', 'no', 'unsure', 'back', 'hint'];
const TO_THE_GUESSER = Object.keys(KEYS) as Reply[];

interface Props {
  game: TwentyQuestionsView;
  act: ScreenProps['act'];
  /** One more button, for the last row. */
  children?: ComponentChildren;
}

export function Replies({ game, act, children }: Props): JSX.Element {
  const group = useFocus<HTMLFieldSetElement>();
  const replies = game.guesser ? TO_THE_GUESSER : TO_A_TREE;

  function isOpen(reply: Reply): boolean {
    if (reply === 'back') return game.canGoBack;
    return reply === 'yes' || reply === 'no' || (game.phase === 'ask' && !(reply === 'hint' && game.hint));
  }

  function send(reply: Reply): void {
    if (isOpen(reply)) void (reply === 'hint' ? act('hint', {}) : act('tree-guess', { reply }));
  }

  useKeyDown((event) => {
    const pressed = replies.find((reply) => KEYS[reply] === event.key.toUpperCase());
    if (pressed && !event.repeat && !document.querySelector('dialog[open]')) send(pressed);
  });

  // A button that was really disabled would drop the focus between one question and the next.
  return (
    <fieldset
      ref={group}
      class={css.replies}
      data-graded={game.guesser && true}
      data-extra={children ? true : undefined}
      tabIndex={-1}
      aria-label={words.yourReply()}
    >
      {replies.map((reply) => (
        <button
          key={reply}
          type="button"
          class="button"
          data-reply={reply}
          data-steady
          aria-disabled={!isOpen(reply)}
          aria-keyshortcuts={KEYS[reply]}
          onClick={() => send(reply)}
        >
          {words[reply]()}
          <span class={css.key} aria-hidden="true">
            {KEYS[reply]}
          </span>
        </button>
      ))}
      {children}
    </fieldset>
  );
}
