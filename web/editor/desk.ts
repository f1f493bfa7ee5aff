import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { LIMITS } from '../../shared/core/limits.ts';
import words from '../../shared/messages/en/site/editor.ts';
import type { Pack, Question } from '../../shared/questions/schema.ts';
import { showRefusal } from '../api.ts';
import { announce } from '../parts/page/announce.ts';
import { type Item, itemOf, matching, packOf, questionOf, type Sheet, sheetOf } from './items.ts';
import { finishedPack, needOf } from './unfinished.ts';

const UNDO_STEPS = 200;

interface Step {
  sheet: Sheet;
  selected: number | undefined;
}

/** The pack being edited, with its selection, search and history. */
export class Desk {
  readonly sheet: Signal<Sheet>;
  readonly selected: Signal<number | undefined>;
  readonly search: Signal<string> = signal('');
  readonly onlyUnfinished: Signal<boolean> = signal(false);
  readonly past: Signal<Step[]> = signal([]);
  readonly future: Signal<Step[]> = signal([]);
  /** The field that was last typed in. Further typing there is the same step of undo. */
  #typingIn: string | undefined;

  readonly current: ReadonlySignal<Item | undefined> = computed(() =>
    this.sheet.value.items.find(({ key }) => key === this.selected.value),
  );
  readonly finished: ReadonlySignal<Pack> = computed(() => finishedPack(packOf(this.sheet.value)));
  readonly unfinished: ReadonlySignal<number> = computed(
    () => this.sheet.value.items.length - this.finished.value.questions.length,
  );
  readonly shown: ReadonlySignal<Item[]> = computed(() => {
    const found = matching(this.sheet.value.items, this.search.value);
    if (!this.onlyUnfinished.value) return found;
    return found.filter((item) => item.key === this.selected.value || needOf(questionOf(item)));
  });

  constructor(pack: Pack) {
    this.sheet = signal(sheetOf(pack));
    this.selected = signal(this.sheet.value.items[0]?.key);
  }

  select(item: Item | undefined): void {
    if (item) this.selected.value = item.key;
    this.#typingIn = undefined;
  }

  /** Moves the selection through what the search shows. */
  step(by: number): void {
    const shown = this.shown.value;
    const from = shown.findIndex(({ key }) => key === this.selected.value);
    this.select(shown[Math.max(0, Math.min(shown.length - 1, from + by))]);
  }

  retitle(title: string): void {
    this.#change({ title }, this.selected.value, 'title');
  }

  setLanguage(language: string): void {
    this.#change({ language }, this.selected.value, 'language');
  }

  edit(key: number, changes: Partial<Item>, typingIn?: string): void {
    this.#change({ items: this.#itemsWith(key, changes) }, this.selected.value, typingIn && `${key} ${typingIn}`);
  }

  /** Fills in something that the editor worked out itself, such as a clip's length, without adding a step to undo. */
  amend(key: number, changes: Partial<Item>): void {
    this.sheet.value = { ...this.sheet.value, items: this.#itemsWith(key, changes) };
  }

  add(question: Partial<Question>, after: Item | undefined = this.current.value): void {
    const { items } = this.sheet.value;
    if (items.length >= LIMITS.packQuestions) {
      showRefusal(words.packFull());
      return;
    }
    const item = itemOf({ text: '', answer: '', ...question });
    this.search.value = '';
    const place = after ? items.indexOf(after) + 1 : items.length;
    this.#change({ items: [...items.slice(0, place), item, ...items.slice(place)] }, item.key);
  }

  remove(): void {
    const shown = this.shown.value;
    const gone = this.current.value;
    if (!gone) return;
    const neighbour = shown[shown.indexOf(gone) + 1] ?? shown[shown.indexOf(gone) - 1];
    this.#change({ items: this.sheet.value.items.filter((item) => item !== gone) }, neighbour?.key);
    announce(words.deleted());
  }

  renameCategory(from: string, category: string): void {
    const rename = (item: Item): Item => ((questionOf(item).category ?? '') === from ? { ...item, category } : item);
    this.#change({ items: this.sheet.value.items.map(rename) }, this.selected.value);
  }

  /** Puts another version of the pack on the desk, as a step that can be undone. */
  replace(pack: Pack): void {
    const sheet = sheetOf(pack);
    this.#change({ language: undefined, ...sheet }, sheet.items[0]?.key);
  }

  /** Shows what somebody else has saved, at the same place. The history goes, since Undo would write over their work. */
  follow(pack: Pack): void {
    const sheet = sheetOf(pack);
    const { items } = this.sheet.value;
    const current = this.current.value;
    const place = Math.min(current ? items.indexOf(current) : 0, sheet.items.length - 1);
    const moved = sheet.items[place]?.text !== current?.text && sheet.items.find(({ text }) => text === current?.text);
    batch(() => {
      this.#typingIn = undefined;
      this.past.value = [];
      this.future.value = [];
      this.sheet.value = sheet;
      this.selected.value = (moved || sheet.items[place])?.key;
    });
  }

  undo(): void {
    this.#travel(this.past, this.future);
  }

  redo(): void {
    this.#travel(this.future, this.past);
  }

  #itemsWith(key: number, changes: Partial<Item>): Item[] {
    return this.sheet.value.items.map((item) => (item.key === key ? { ...item, ...changes } : item));
  }

  #now(): Step {
    return { sheet: this.sheet.value, selected: this.selected.value };
  }

  #change(changes: Partial<Sheet>, selected: number | undefined, typingIn?: string): void {
    batch(() => {
      if (!typingIn || typingIn !== this.#typingIn)
        this.past.value = [...this.past.value.slice(1 - UNDO_STEPS), this.#now()];
      this.#typingIn = typingIn;
      this.future.value = [];
      this.sheet.value = { ...this.sheet.value, ...changes };
      this.selected.value = selected;
    });
  }

  #travel(from: Signal<Step[]>, to: Signal<Step[]>): void {
    const step = from.value.at(-1);
    if (!step) return;
    batch(() => {
      to.value = [...to.value, this.#now()];
      from.value = from.value.slice(0, -1);
      this.#typingIn = undefined;
      this.sheet.value = step.sheet;
      this.selected.value = step.selected;
    });
  }
}
