import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { built } from '../support/build.ts';

const main = join(await built('cli'), 'main.js');
const folder = mkdtempSync(join(tmpdir(), 'primetime-convert-'));
const CAPITALS = 'Question,Answer\nCapital of Norway?,Oslo\nCapital of \x1b[2JPeru?,\nCapital of Kenya?,Nairobi\n';
writeFileSync(join(folder, 'capitals.csv'), CAPITALS);
writeFileSync(join(folder, 'empty.csv'), '');
symlinkSync('capitals.csv', join(folder, 'link.csv'));
afterAll(() => rmSync(folder, { recursive: true }));

const convert = (...args: string[]) =>
  spawnSync(process.execPath, [main, 'convert', ...args], { cwd: folder, encoding: 'utf8' });

describe('primetime convert', () => {
  it('prints JSON, and warns apart from it with no terminal escapes', () => {
    const { status, stdout, stderr } = convert('capitals.csv');
    expect(status).toBe(0);
    expect(JSON.parse(stdout)).toMatchObject({
      title: 'capitals',
      questions: [{ answer: 'Oslo' }, { answer: 'Nairobi' }],
    });
    expect(stderr).toMatch(/^Line 3: .*no answer/m);
    expect(stderr).not.toContain('\x1b');
  });

  it('writes the format that --out names, and reads it back', () => {
    expect(convert('capitals.csv', '--out', 'book.xlsx')).toMatchObject({ status: 0, stdout: '' });
    expect(convert('book.xlsx', '--to', 'gift').stdout).toMatch(/Capital of Norway\?\s*\{\s*=Oslo/);
  });

  it('says which columns it guessed, and reads them as it is told', () => {
    writeFileSync(join(folder, 'elements.csv'), 'Hydrogen,H,1\nHelium,He,2\nLithium,Li,3');
    const [, columns = ''] = /--columns (\S+)\n$/.exec(convert('elements.csv').stderr) ?? [];
    const { stdout } = convert('elements.csv', '--columns', columns, '--header', '0', '--separator', ',', '--swap');
    expect(JSON.parse(stdout).questions[0]).toEqual({ text: 'H', answer: 'Hydrogen' });
  });

  it.each([
    [['capitals.csv', '--columns', 'text,reply'], /^--columns: It must be "text", "answer"/],
    [['missing\x1b[2J.csv'], /^Cannot read missing \[2J\.csv: no such file/],
    [['capitals.csv', '--to', 'pdf'], /^--to takes json, csv, xlsx, gift/],
    [['capitals.csv', '--out', 'link.csv'], /is the file being read/],
    [['empty.csv', '--out', 'capitals.csv'], /^The file is empty/],
  ])('refuses %j in one line, and overwrites nothing', (args, cause) => {
    const { status, stdout, stderr } = convert(...args);
    expect([status, stdout, stderr.trim().split('\n').length]).toEqual([1, '', 1]);
    expect(stderr).toMatch(cause);
    expect(readFileSync(join(folder, 'capitals.csv'), 'utf8')).toBe(CAPITALS);
  });
});
