import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { beforeAll, describe, expect, test } from 'vitest';
import { seeded } from '../../../test/support/random.ts';
import { bin, workspace } from './support.ts';

const { folder, shell, json, save } = workspace();
const QUERY = [0, 1, 3, 2, 5, 1, 0, 2];
const STREAM = [4, 0, 4, 1, 1, 5, 2, 0, ...QUERY, 3, 3, 0, 4];
save('q.txt', QUERY.join('\n'));
const lines = ({ stdout }) => stdout.trim().split('\n');
const objects = (result) => lines(result).map((line) => JSON.parse(line));

const LABELS = ['chassis', 'axle-1', 'axle-2', 'wheel', 'deposit'];
const shapes = LABELS.map((label) => `--shape ${label}=car/${label}.csv`).join(' ');
let truth;
beforeAll(async () => {
  ({ segments: truth } = await json('tswarp generate assembly --cycles 2 --out car'));
});

describe('segment', () => {
  test('labels poses, under a threshold learned from the first cycle', async () => {
    await shell('head -n 9 car/segments.csv > first.csv');
    const { segments, learned } = await json(
      `tswarp segment car/stream.csv --space pose ${shapes} --overlap 0.25 --learn first.csv`,
    );
    expect(learned).toMatchObject({ found: 8, missed: 0, spurious: 0 });
    expect(segments.slice(0, 8).map(({ label }) => label)).toEqual(
      truth.slice(0, 8).map(({ label }) => label),
    );
    expect(segments.every(({ score }) => score <= learned.maxScore)).toBe(true);
  });

  test('takes ranges of the stream and of files, and keeps labels text', async () => {
    save('t.txt', STREAM.join('\n'));
    const result = await shell(
      'tswarp segment t.txt --shape +a=8:16 --shape b=t.txt@0:4 --measure dtw --max-score 1e-6 --csv',
    );
    expect(lines(result)).toEqual(['start,end,label,score', '0,4,b,0', `8,16,"'+a",0`]);
  });

  test.each([
    ['--shape a', /LABEL=FILE/],
    ['--shape a=0:4 --learn q.txt', /must name the columns start, end and label/],
    ['--shape a=0:4 --learn car/segments.csv', /a segment ends at \d+, but q.txt has 8 samples/],
    ['--shape a=0:4 --learn-from q.txt', /needs --learn/],
  ])('refuses %s', async (options, message) => {
    const { code, stderr } = await shell(`tswarp segment q.txt ${options}`);
    expect([code, stderr]).toEqual([2, expect.stringMatching(message)]);
  });
});

describe('watch', () => {
  test('prints a match while the input is still open', async () => {
    const child = spawn(
      process.execPath,
      [bin, 'watch', 'q.txt', '--max-distance', '0.5', '--json'],
      {
        cwd: folder,
      },
    );
    const printed = once(createInterface(child.stdout), 'line');
    for (const character of `${STREAM.slice(0, 16).join('\r\n')}\r\n`) {
      await new Promise((resolve) => child.stdin.write(character, () => setTimeout(resolve, 5)));
    }
    expect(JSON.parse((await printed)[0])).toEqual({ start: 8, end: 16, distance: 0 });
    child.stdin.end();
    expect(await once(child, 'exit')).toEqual([0, null]);
  });

  test.each([
    ['walk.txt', 'q.txt --max-distance 1.5'],
    ['car/stream.csv', 'car/wheel.csv --space pose --measure gem --max-distance 0.08'],
    ['car/stream.csv', 'car/wheel.csv --columns x,y --max-distance 4'],
  ])('on %s gives what search does: %s', async (stream, options) => {
    save('walk.txt', [...seeded(1).walk(30_000)].with(77, '').join('\n'));
    const { matches } = await json(`tswarp search ${stream} ${options}`);
    expect(matches.length).toBeGreaterThan(3);
    expect(objects(await shell(`tswarp watch ${options} --json < ${stream}`))).toEqual(
      matches
        .sort((a, b) => a.start - b.start)
        .map((match) => ({ ...match, distance: expect.closeTo(match.distance, 9) })),
    );
  });

  test('shows the times of a table', async () => {
    save('timed.csv', ['time;level', ...STREAM.map((v, i) => `12:00:${10 + i};${v},5`)].join('\n'));
    expect(lines(await shell('tswarp watch q.txt --max-distance 0.1 --csv < timed.csv'))).toEqual([
      'start,end,distance,startTime,endTime',
      '8,16,0,12:00:18,12:00:25',
    ]);
  });

  test('takes bare columns for those that --columns names in the query, and no others', async () => {
    save('pair.csv', 'a,b\n1,5\n2,3\n3,4\n4,0\n5,2\n6,2');
    const watch = (options) =>
      shell(`tail -n +2 pair.csv | tswarp watch ${options} --max-distance 0.1`);
    expect(lines(await watch('pair.csv --columns a,b'))).toEqual(['0  6  0.000000']);
    expect((await watch('q.txt --columns c')).stderr).toMatch(/no column "c"/);
  });

  test('reads one line of samples', async () => {
    const result = await shell(`echo ${STREAM.join(' ')} | tswarp watch q.txt --max-distance 0.1`);
    expect(lines(result)).toEqual(['8  16  0.000000']);
  });

  test('names a faulty line, after the matches before it', async () => {
    save('bad.txt', [...STREAM.with(9, 1.1), 'oops', 1].join('\n'));
    const result = await shell('tswarp watch q.txt --max-distance 0.5 --json < bad.txt');
    expect([result.code, objects(result)]).toMatchObject([2, [{ start: 8 }]]);
    expect(result.stderr).toMatch(/^tswarp: standard input, line 21: "oops" is not a number.*\n$/);
  });
});

describe('spaces', () => {
  const turn = (angle) => [Math.cos(angle / 2), 0, 0, Math.sin(angle / 2)];
  const header = ['arm', 'leg'].flatMap((name) => ['w', 'x', 'y', 'z'].map((c) => `${name}_q${c}`));
  save('still.csv', [header, [turn(0), turn(0)], [turn(0), turn(0)]].join('\n'));
  save('turned.csv', [header, [turn(0.3), turn(0.4)], [turn(0.3), turn(0.4)]].join('\n'));
  save('here.csv', 'qw,qx,qy,qz,x,y,z\n1,0,0,0,0,0,0\n1,0,0,0,0,0,0');
  save('there.csv', `qw,qx,qy,qz,x,y,z\n${turn(0.5).join()},2,0,0\n${turn(0.5).join()},2,0,0`);

  test.each([
    ['still.csv turned.csv --space rotation', 0.25],
    ['still.csv turned.csv --space rotation --columns leg', 0.16],
    ['still.csv turned.csv --space rotation --weights 2,0.5', 0.26],
    ['still.csv turned.csv --space rotation --normalize mount', 0],
    ['here.csv there.csv --space pose --weights 4,0.5', 3],
    ['here.csv there.csv --space pose --normalize heading --backend js', 0],
  ])('distance %s', async (options, cost) => {
    const { distance } = await json(`tswarp distance ${options}`);
    expect(distance).toBeCloseTo(Math.sqrt(2 * cost), 9);
  });

  test('profile has a value for each sample under GEM', async () => {
    await shell(
      'tswarp profile car/stream.csv --query-range 0:50 --space pose --measure gem --out p.txt',
    );
    const values = readFileSync(join(folder, 'p.txt'), 'utf8').trim().split('\n').map(Number);
    expect([values.length, values[0], values[49]]).toEqual([
      truth.at(-1).end,
      NaN,
      expect.closeTo(0, 9),
    ]);
  });
});
