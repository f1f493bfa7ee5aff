import { EventEmitter, once } from 'node:events';
import { emitKeypressEvents } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import { stripVTControlCharacters } from 'node:util';
import words from '../../shared/messages/en/terminal/play.ts';
import { paint, plain } from '../text.ts';

/** The player has left, or the input has ended. */
export class Left extends Error {}
/** Tab was pressed, at whatever prompt. */
export class MenuWanted extends Error {}

export interface Choice<Value> {
  key: string;
  label: string;
  /** Shown once it is chosen, in place of a long label. */
  echo?: string;
  value: Value;
}

export interface Asking {
  /** Abandons the prompt. */
  signal?: AbortSignal;
  /** Shows nothing of what is typed. */
  hidden?: boolean;
  onFirstKey?: () => void;
  /** A line that is abandoned is taken up again, if the next line to be asked for has the same name. */
  name?: string;
}

type Input = Readable & { isTTY?: boolean; setRawMode?(raw: boolean): unknown };
type Output = Writable & { isTTY?: boolean; columns?: number };

const [CTRL_C, CTRL_D, CTRL_U] = ['\x03', '\x04', '\x15'];
const BACKSPACES = ['\x7f', '\b'];
/** After a prompt is cut short, keys are dropped until the typing has paused for this long. */
const PAUSE_MS = 1200;
/** A key that comes again within this time was pressed twice, or is held. */
const BOUNCE_MS = 200;

/** Prompts for one key or one line, from a keyboard or a pipe. */
export class Terminal {
  readonly interactive: boolean;
  readonly #input: Input;
  readonly #output: Output;
  readonly #keys: string[] = [];
  readonly #arrivals = new EventEmitter();
  #ended = false;
  #previous = '';
  #previousAt = 0;
  /** The key that made the last move, until another is pressed. */
  #spent: string | undefined;
  #deafUntil = 0;
  #afterChoice = false;
  #midLine = false;
  #lastLine: string | undefined;
  #draft: { name?: string | undefined; typed: string[] } = { typed: [] };

  constructor(input: Input, output: Output, onInterrupt: () => void) {
    this.interactive = input.isTTY === true;
    this.#input = input;
    this.#output = output;
    input.setRawMode?.(true);
    emitKeypressEvents(input);
    input.on('keypress', (key?: string) => (key === CTRL_C ? onInterrupt() : key && this.#receive(key)));
    input.on('end', () => this.#receive(CTRL_D)).on('error', () => this.#receive(CTRL_D));
  }

  restore(): void {
    this.#endLine();
    this.#input.setRawMode?.(false);
    this.#input.pause();
  }

  say(...lines: string[]): void {
    this.#endLine();
    for (const line of lines) this.#output.write(`${line}\n`);
    this.#lastLine = lines.at(-1);
  }

  /** Prints the line, unless it is the last thing that was printed. */
  sayOnce(line: string): void {
    if (line !== this.#lastLine) this.say(line);
  }

  /** Asks for one key, in either case, with no Enter. */
  async choose<Value>(choices: Choice<Value>[], { signal, hidden }: Asking = {}): Promise<Value> {
    const items = choices.map(
      ({ key, label }) => `${paint('cyan', `[${key === ' ' ? words.spaceKey() : key}]`)} ${label}`,
    );
    const row = items.join('  ');
    this.say(...(stripVTControlCharacters(row).length < this.#width && !row.includes('\n') ? [row] : items));
    for (;;) {
      this.#prompt(hidden);
      const key = await this.#nextKey(signal);
      const chosen = choices.find((choice) => choice.key.toLowerCase() === key.toLowerCase());
      if (chosen) {
        this.#afterChoice = true;
        this.#endLine(hidden ? '' : (chosen.echo ?? chosen.label));
        return chosen.value;
      }
      if (key.trim()) this.#endLine(words.notAChoice());
    }
  }

  async line(label: string, { signal, hidden, onFirstKey, name }: Asking = {}): Promise<string> {
    this.say(label);
    this.#prompt(hidden);
    // A script may put each choice on a line of its own, and that line's end is not an empty answer.
    let skipEnter = this.#afterChoice && !this.interactive;
    let started = false;
    this.#afterChoice = false;
    const live = this.interactive && this.#output.isTTY && !hidden;
    if (name === undefined || name !== this.#draft.name) this.#draft = { name, typed: [] };
    const { typed } = this.#draft;
    if (live) this.#output.write(typed.join(''));
    for (; ; skipEnter = false) {
      const key = await this.#nextKey(signal);
      if (key === '\n' && skipEnter) continue;
      if (key === '\n') break;
      if (!started) onFirstKey?.();
      started = true;
      if (BACKSPACES.includes(key)) typed.pop();
      else if (key === CTRL_U) typed.length = 0;
      else if (plain(key)) typed.push(key);
      if (live) this.#output.write(`\r\x1b[K> ${typed.slice(3 - this.#width).join('')}`);
    }
    this.#endLine(live || hidden ? '' : typed.join(''));
    return typed.splice(0).join('').trim();
  }

  /** Waits for `signal`. Keys pressed meanwhile are dropped, but keys from a pipe are kept for the next prompt. */
  async idle(signal: AbortSignal): Promise<never> {
    for (;;) {
      if (this.interactive || (this.#keys.length === 0 && this.#ended)) await this.#nextKey(signal);
      else await once(this.#arrivals, 'key', { signal });
    }
  }

  /** Keeps the rest of an answer that came too late from being taken as the next move. */
  dropTyping(): void {
    if (!this.interactive) return;
    this.#keys.length = 0;
    this.#deafUntil = Date.now() + PAUSE_MS;
  }

  /** Keeps what was pressed before the next prompt is shown, and the last key pressed twice, from replying to it. */
  dropTypeAhead(): void {
    if (!this.interactive) return;
    this.#keys.length = 0;
    this.#spent = this.#previous;
  }

  get #width(): number {
    return this.#output.columns || 80;
  }

  #receive(key: string): void {
    const secondHalfOfCrLf = key === '\n' && this.#previous === '\r';
    const isBounce = key === this.#spent && Date.now() < this.#previousAt + BOUNCE_MS;
    if (!isBounce) this.#spent = undefined;
    this.#previous = key;
    this.#previousAt = Date.now();
    if (key === CTRL_D) this.#ended = true;
    else if (Date.now() < this.#deafUntil) this.#deafUntil = Date.now() + PAUSE_MS;
    else if (!secondHalfOfCrLf && !isBounce) this.#keys.push(key === '\r' ? '\n' : key);
    // A pipe can be endless, so it is read no faster than it is played.
    if (!this.interactive && this.#keys.length > 0) this.#input.pause();
    this.#arrivals.emit('key');
  }

  async #nextKey(signal: AbortSignal | undefined): Promise<string> {
    signal?.throwIfAborted();
    while (this.#keys.length === 0 && !this.#ended) await once(this.#arrivals, 'key', { signal });
    const key = this.#keys.shift();
    if (this.#keys.length === 0) this.#input.resume();
    if (key === undefined) throw new Left();
    if (key === '\t') throw new MenuWanted();
    return key;
  }

  #prompt(hidden: boolean | undefined): void {
    if (!this.#midLine) this.#output.write(hidden ? `> ${words.hidden()} ` : '> ');
    this.#midLine = true;
  }

  #endLine(text = ''): void {
    if (this.#midLine) this.#output.write(`${text}\n`);
    this.#midLine = false;
  }
}
