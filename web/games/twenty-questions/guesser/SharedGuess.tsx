import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import words from '../../../../shared/messages/en/site/games/twenty-questions/guesser.ts';
import type { PlayerView } from '../../../../shared/room/views/schema.ts';
import { Button } from '../../../parts/controls/Button.tsx';
import { Cancel, Dialog } from '../../../parts/controls/Dialog.tsx';
import { Segments } from '../../../parts/controls/Segments.tsx';
import { Clues } from './Clues.tsx';
import type { GuesserProps } from './GuesserScreen.tsx';
import { GuessForm } from './Race.tsx';

/** For the other players on a device that they share. */
export default function SharedGuess({
  view,
  guesser,
  rivals,
  act,
}: GuesserProps & { rivals: PlayerView[] }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const [picked, pick] = useState<string>();
  const able = rivals.filter(({ id }) => guesser.guessesLeft[id]);
  const seat = (able.find(({ id }) => id === picked) ?? able[0])?.id;
  const close = (): void => setOpen(false);

  async function send(thing: string): Promise<boolean> {
    const isSent = await act('guess', { thing }, seat);
    if (isSent) close();
    return isSent;
  }

  return (
    <>
      <Button disabled={!seat || view.game.phase !== 'ask' || guesser.due !== null} onClick={() => setOpen(true)}>
        {words.somebodyGuesses()}
      </Button>
      {isOpen && seat && (
        <Dialog heading={words.somebodyGuesses()} close={close}>
          <Segments
            legend={words.whoGuesses()}
            choices={able.map(({ id, name }) => [id, name])}
            value={seat}
            pick={pick}
          />
          <GuessForm
            takesFocus
            label={
              <>
                {words.theirGuess()} <small>{words.guessesLeft({ count: guesser.guessesLeft[seat] ?? 0 })}</small>
              </>
            }
            send={send}
          />
          <div class="row">
            <Cancel close={close} />
          </div>
          <Clues guesser={guesser} players={view.players} />
        </Dialog>
      )}
    </>
  );
}
