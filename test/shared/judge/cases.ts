import { describe, expect, it } from 'vitest';
import type { Key } from '../../../shared/judge/contract/key.ts';
import { judge } from '../../../shared/judge/judge.ts';

/** Each line is `[question ?? ]key => responses that are right ≠ responses that are wrong`, parted by " | ". */
export function checkCases(groups: Record<string, string>, settings: Partial<Key> = {}): void {
  describe.each(Object.entries(groups))('%s', (_, lines) => {
    it.each(lines.trim().split(/\n\s*/))('%s', (line) => {
      const [, text, answer = '', right = '', wrong] = /^(?:(.*) \?\? )?(.*) => (.*) ≠ (.*)$/.exec(line) ?? [];
      const accepted = `${right} | ${wrong}`
        .split(' | ')
        .filter((response) => judge({ ...settings, text, answer }, response).right);
      expect(accepted).toEqual(right.split(' | '));
    });
  });
}
