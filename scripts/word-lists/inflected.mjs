// Every form of every word in a Hunspell dictionary.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { HunspellReader } from 'hunspell-reader';
import { ROOT } from '../paths.mjs';

/** The marks of shared/judge/words/graph.ts, for a word, a verb's form and a name. A word with several gets the first. */
const KINDS = '+~^';
const INFINITIVE = /([aeiíoô]r|re)$/;
/** A noun may end as an infinitive does, but it has fewer forms than this. */
const FEWEST_VERB_FORMS = 20;
/** The judge parts words at hyphens and apostrophes, and the rules that add one would multiply the forms by ten. */
const JOINING_RULE = /^[PS]FX +\S+ +\S+ +[^\s/]*['-].*\n/gm;

/** @param {string} code @returns {Promise<HunspellReader>} */
async function open(code) {
  const source = join(ROOT, 'node_modules', `dictionary-${code}`);
  const folder = mkdtempSync(join(tmpdir(), 'primetime-words-'));
  try {
    const rules = join(folder, 'index.aff');
    writeFileSync(rules, readFileSync(join(source, 'index.aff'), 'utf8').replace(JOINING_RULE, ''));
    return await HunspellReader.createFromFiles(rules, join(source, 'index.dic'));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** @param {string} code @returns {Promise<Map<string, string>>} Each word in lower case, and the mark of its kind. */
export async function inflectedWords(code) {
  const reader = await open(code);
  const words = new Map();
  for (const entry of reader.dic) {
    const [stem = ''] = entry.split('/');
    const forms = reader.aff.applyRulesToDicEntry(entry).filter(({ flags }) => !flags.isForbiddenWord);
    const isVerb = INFINITIVE.test(stem) && forms.length >= FEWEST_VERB_FORMS;

    for (const { word } of forms.filter(({ word }) => /^\p{L}\p{Ll}*$/u.test(word))) {
      const lower = word.toLowerCase().replaceAll('œ', 'oe').replaceAll('æ', 'ae');
      const kind = /^\p{Lu}/u.test(word) ? '^' : isVerb && word !== stem ? '~' : '+';
      if (KINDS.indexOf(kind) <= KINDS.indexOf(words.get(lower) ?? '^')) words.set(lower, kind);
    }
  }
  return words;
}
