// Every page loads every game's title, so each is a section of its own, apart from the game's other words.
const SECTIONS = import.meta.glob<{ title(): string }>('./*/title.ts', {
  base: '../../shared/messages/en/site/games',
  import: 'default',
  eager: true,
});

/** A game that the server gained after this page was loaded has no title here. */
export function titleOf(kind: string): string {
  return SECTIONS[`./${kind}/title.ts`]?.title() ?? 'Primetime';
}
