import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import words from '../../shared/messages/en/site/editor.ts';
import { pageRefusal, showNotice } from '../api.ts';
import { currentDraft, type Standing, takeFromLibrary } from '../library/current.ts';
import { copyOf, createDraft, isSpare, type LocalPack, readDraft, teacherOf, writePack } from '../library/drafts.ts';
import { onNews } from '../library/news.ts';
import { linkDraft, sendDraft } from '../library/saving.ts';
import { announce } from '../parts/page/announce.ts';
import { navigate } from '../router.ts';
import type { Desk } from './desk.ts';
import { packOf, type Sheet } from './items.ts';

const PAUSE_MS = 300;

/** How the desk stands with its draft. It is `overtaken` if both have changed, and `dropped` if the draft is deleted. */
type State = 'kept' | 'keeping' | 'failed' | 'overtaken' | 'dropped';

/** Why the pack on the desk may not be the current one. */
export type Doubt = 'overtaken' | 'dropped' | Exclude<Standing, 'level'>;

/** What the library last said of the pack, and when. */
interface Seen {
  standing: Standing;
  shared: boolean;
  at: number;
}

/** Keeps the desk, its draft and the library's pack in step, by the rule in `library/current.ts`. */
export class Keeper {
  readonly state: Signal<State> = signal('kept');
  /** The draft as it was last read or written. */
  readonly draft: Signal<LocalPack>;
  /** Undefined until the library has been asked, and again once the tab has been out of sight. */
  readonly seen: Signal<Seen | undefined> = signal();
  readonly doubt: ReadonlySignal<Doubt | undefined> = computed(() => {
    const state = this.state.value;
    if (state === 'overtaken' || state === 'dropped') return state;
    const standing = this.draft.value.saved && this.seen.value?.standing;
    return standing === 'level' ? undefined : standing;
  });
  /** The pack cannot be played or saved until a person has chosen which version to keep. */
  readonly mustChoose: ReadonlySignal<boolean> = computed(() => this.#isAdrift() || this.doubt.value === 'clash');
  readonly #desk: Desk;
  /** The sheet that `draft` holds. */
  #written: Sheet;
  #writes: Promise<void> = Promise.resolve();
  #errands: Promise<unknown> = Promise.resolve();
  #waitingCheck: Promise<void> | undefined;

  constructor(desk: Desk, draft: LocalPack) {
    this.#desk = desk;
    this.draft = signal(draft);
    this.#written = desk.sheet.value;
  }

  get id(): string {
    return this.draft.peek().id;
  }

  /** Stores the draft whenever typing pauses, and follows what others save. Returns a function that stops this. */
  watch(): () => void {
    const stopped = new AbortController();
    let timer: ReturnType<typeof setTimeout>;
    const unsubscribe = this.#desk.sheet.subscribe((sheet) => {
      if (sheet === this.#written) return;
      if (this.state.peek() === 'kept') this.state.value = 'keeping';
      clearTimeout(timer);
      timer = setTimeout(() => this.flush(), PAUSE_MS);
    });
    const beforeUnload = (event: Event): void => {
      if (!this.#isEdited()) return;
      this.flush();
      event.preventDefault();
    };
    const onHidden = (): void => {
      if (!document.hidden) return;
      this.seen.value = undefined;
      this.flush();
    };
    addEventListener('beforeunload', beforeUnload, stopped);
    document.addEventListener('visibilitychange', onHidden, stopped);
    const stopNews = onNews((news) => (news === 'typing' ? this.flush() : this.check()));
    this.check();
    return async () => {
      stopped.abort();
      stopNews();
      unsubscribe();
      clearTimeout(timer);
      await this.flush();
      // If they leave with changes that the draft could not take, a copy keeps those from being lost.
      if (this.#isEdited() && this.#isAdrift()) await this.#storeCopy();
    };
  }

  /** Stores the desk's changes now, or else takes the draft's. Tells whether the two are then the same. */
  async flush(): Promise<boolean> {
    this.#writes = this.#writes
      .then(() => this.#meetDraft())
      .catch(() => {
        this.state.value = 'failed';
      });
    await this.#writes;
    return this.state.value === 'kept';
  }

  /** Brings the desk up to date with its draft and the library, or leaves the reason why not in `doubt`. */
  check(): Promise<void> {
    // A check that has not begun serves all who ask. One that has may have missed what they want to know.
    this.#waitingCheck ??= this.#inTurn(() => {
      this.#waitingCheck = undefined;
      return this.#check();
    });
    return this.#waitingCheck;
  }

  /** Checks before the pack is taken out. False if that raises a doubt which has not been on the screen. */
  async confirm(): Promise<boolean> {
    const shown = this.doubt.value;
    await this.check();
    return !this.doubt.value || this.doubt.value === shown;
  }

  /** Gives the pack's id in the library. Refuses if there is a clash to settle first. */
  saveToLibrary(): Promise<string> {
    return this.#inTurn(async () => {
      await this.#check();
      if (this.#isAdrift()) throw pageRefusal(words.chooseFirst());
      const draft = this.draft.value;
      const isEdited = this.#isEdited();
      if (draft.saved && isSpare(draft) && !isEdited && !this.doubt.value) return draft.saved.id;
      const sent = isEdited ? { ...draft, pack: packOf(this.#desk.sheet.value), saveKey: undefined } : draft;
      const link = await sendDraft(sent);
      if (link) {
        // Should the browser's storage fail, this tab still knows where it saved.
        this.draft.value = { ...this.draft.value, saved: link };
        await linkDraft(sent, link).catch(() => {});
      }
      await this.#check();
      if (!link) throw pageRefusal(words.chooseFirst());
      return link.id;
    });
  }

  /** Goes straight to the newest version, even if both the draft and the library have changed. */
  loadTheirs(): Promise<void> {
    return this.#inTurn(async () => {
      await this.flush();
      const checked = await currentDraft(this.id);
      if (!checked) return;
      const { draft, standing } = checked;
      const theirs = standing === 'clash' && draft.saved ? await takeFromLibrary(draft, draft.saved.id) : draft;
      if (theirs && theirs !== draft && this.#isAdrift()) {
        // Undo keeps only this tab's version, and the draft held a third.
        await createDraft(copyOf(draft.pack));
        showNotice(words.otherTabCopied());
      }
      if (theirs) this.#take(theirs, () => this.#desk.replace(theirs.pack));
      await this.#check();
    });
  }

  /** Leaves the other version as it is, and goes on with the desk's as a pack of its own. */
  keepCopy(): Promise<void> {
    return this.#inTurn(async () => {
      await this.flush();
      const pack = copyOf(packOf(this.#desk.sheet.value));
      const unlinked = !this.#isAdrift() && (await writePack(this.draft.value, pack, { saved: undefined }));
      if (unlinked) return this.#take(unlinked, () => this.#desk.retitle(pack.title));
      this.#take(await this.#storeCopy(), () => {});
      navigate(`/packs/edit#${this.id}`);
    });
  }

  #isEdited(): boolean {
    return this.#desk.sheet.value !== this.#written;
  }

  #isAdrift(): boolean {
    return this.state.value === 'overtaken' || this.state.value === 'dropped';
  }

  #storeCopy(): Promise<LocalPack> {
    return createDraft(copyOf(packOf(this.#desk.sheet.value)), { teacher: teacherOf(this.draft.value) });
  }

  /** Errands to the library go one at a time, or a check would take this tab's own save for somebody else's. */
  #inTurn<Result>(errand: () => Promise<Result>): Promise<Result> {
    const done = this.#errands.then(errand);
    this.#errands = done.catch(() => {});
    return done;
  }

  async #check(): Promise<void> {
    await this.flush();
    const checked = await currentDraft(this.id).catch(() => undefined);
    await this.flush();
    const shared = checked?.listed?.shared ?? (checked?.standing === 'unchecked' && this.seen.value?.shared === true);
    this.seen.value = { standing: checked?.standing ?? 'unchecked', shared, at: Date.now() };
  }

  /** Makes this the desk's draft. `show` puts its pack on the desk, which must not count as an edit. */
  #take(draft: LocalPack, show: () => void): void {
    batch(() => {
      show();
      this.draft.value = draft;
      this.#written = this.#desk.sheet.value;
      this.state.value = 'kept';
    });
  }

  async #meetDraft(): Promise<void> {
    while (this.#isEdited()) {
      const sheet = this.#desk.sheet.value;
      const written = await writePack(this.draft.value, packOf(sheet));
      if (!written) break;
      this.draft.value = written;
      this.#written = sheet;
    }
    const kept = await readDraft(this.id);
    if (!kept) this.state.value = 'dropped';
    else if (kept.revision === this.draft.value.revision) {
      this.draft.value = kept;
      this.state.value = this.#isEdited() ? 'keeping' : 'kept';
    } else if (this.#isEdited()) this.state.value = 'overtaken';
    else {
      this.#take(kept, () => this.#desk.follow(kept.pack));
      announce(words.followed());
    }
  }
}
