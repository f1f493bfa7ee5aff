import { type Signal, signal } from '@preact/signals';
import words from '../../shared/messages/en/site/drafts.ts';
import type { Pack } from '../../shared/questions/schema.ts';
import { problemOf } from '../api.ts';
import { createDraft, type LocalPack, readDraft, writeDraft } from '../library/drafts.ts';
import { fetchPack } from '../library/requests.ts';
import { navigate } from '../router.ts';
import type { Desk } from './desk.ts';
import { packOf, type Sheet } from './items.ts';
import { savePack } from './requests.ts';

const PAUSE_MS = 300;

/** Where somebody else changed the pack first. */
export type Clash = 'tab' | 'library';

/** Keeps the desk's pack in this browser, and in the library when asked. It never writes over another's work. */
export class Keeper {
  readonly state: Signal<'kept' | 'keeping' | 'failed'> = signal('kept');
  readonly clash: Signal<Clash | null> = signal(null);
  readonly saved: Signal<LocalPack['saved']>;
  readonly #desk: Desk;
  #draft: LocalPack;
  /** The sheet that `#draft` holds. */
  #written: Sheet;
  #writes: Promise<void> = Promise.resolve();

  constructor(desk: Desk, draft: LocalPack) {
    this.#desk = desk;
    this.#draft = draft;
    this.#written = desk.sheet.value;
    this.saved = signal(draft.saved);
  }

  get id(): string {
    return this.#draft.id;
  }

  /** Stores the draft whenever typing pauses. Returns a function that stops this. */
  watch(): () => void {
    const stopped = new AbortController();
    let timer: ReturnType<typeof setTimeout>;
    let seen = this.#desk.sheet.peek();
    const unsubscribe = this.#desk.sheet.subscribe((sheet) => {
      if (sheet === seen) return;
      seen = sheet;
      this.#markChanged();
      clearTimeout(timer);
      timer = setTimeout(() => this.flush(), PAUSE_MS);
    });
    const beforeUnload = (event: Event): void => {
      if (this.state.value === 'kept') return;
      this.flush();
      event.preventDefault();
    };
    addEventListener('beforeunload', beforeUnload, stopped);
    document.addEventListener('visibilitychange', () => this.flush(), stopped);
    return () => {
      stopped.abort();
      unsubscribe();
      clearTimeout(timer);
      // If they leave without settling a clash with another tab, a copy keeps their version from being lost.
      this.flush().then(() => (this.clash.value === 'tab' ? createDraft(this.#copy()) : undefined));
    };
  }

  /** Stores the draft now, and tells whether that succeeded. */
  async flush(): Promise<boolean> {
    this.#writes = this.#writes
      .then(() => this.#write())
      .catch(() => {
        this.state.value = 'failed';
      });
    await this.#writes;
    return this.state.value === 'kept';
  }

  /** Gives the pack's id in the library, or nothing if there is a clash to settle first. */
  async saveToLibrary(): Promise<string | undefined> {
    await this.flush();
    if (this.clash.value) return undefined;
    const sent = this.#desk.sheet.value;
    try {
      const saved = await savePack(this.#desk.finished.value, this.saved.value);
      // Unfinished questions exist only here, so the draft still differs from the library.
      const changed = this.#desk.sheet.value !== sent || this.#desk.unfinished.value > 0;
      await this.#link({ ...saved, changed });
      return saved.id;
    } catch (error) {
      if (problemOf(error).code !== 'conflict') throw error;
      this.clash.value = 'library';
      return undefined;
    }
  }

  async loadTheirs(): Promise<void> {
    if (this.clash.value === 'library' && this.saved.value) {
      const { id } = this.saved.value;
      const { pack, etag } = await fetchPack(id);
      this.#desk.replace(pack);
      this.clash.value = null;
      return this.#link({ id, etag, changed: false });
    }
    const theirs = await readDraft(this.id);
    // The other tab deleted it, so this is the only version left.
    if (!theirs) return this.keepCopy();
    this.#desk.replace(theirs.pack);
    this.#draft = theirs;
    this.#written = this.#desk.sheet.value;
    this.clash.value = null;
    await this.#link(theirs.saved);
  }

  async keepCopy(): Promise<void> {
    if (this.clash.value === 'library') {
      this.#desk.retitle(this.#copy().title);
      this.clash.value = null;
      return this.#link(undefined);
    }
    this.#draft = await createDraft(this.#copy());
    this.#written = this.#desk.sheet.value;
    this.saved.value = undefined;
    this.clash.value = null;
    navigate(`/packs/edit#${this.id}`);
  }

  #markChanged(): void {
    const saved = this.saved.peek();
    if (saved && !saved.changed) this.saved.value = { ...saved, changed: true };
    if (this.state.peek() === 'kept') this.state.value = 'keeping';
  }

  #copy(): Pack {
    const pack = packOf(this.#desk.sheet.value);
    return { ...pack, title: words.copyOf({ title: pack.title.slice(0, 190) }) };
  }

  async #link(saved: LocalPack['saved']): Promise<void> {
    this.saved.value = saved;
    await this.flush();
  }

  async #write(): Promise<void> {
    while (this.#desk.sheet.value !== this.#written || this.saved.value !== this.#draft.saved) {
      const sheet = this.#desk.sheet.value;
      const written = await writeDraft({ ...this.#draft, pack: packOf(sheet), saved: this.saved.value });
      if (written === 'stale') {
        this.clash.value = 'tab';
        this.state.value = 'failed';
        return;
      }
      this.#draft = written;
      this.#written = sheet;
    }
    this.state.value = 'kept';
  }
}
