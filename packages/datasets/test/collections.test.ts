import { readCollection } from '@tswarp/datasets';
import { describe, expect, test } from 'vitest';
import { bytesOf, npyOf } from './support.ts';

async function read(name, content, options?) {
  const { series, labels } = await readCollection(bytesOf(name, content), options);
  return {
    series: series.map((one) => (one.channels ? one.channels.map((c) => [...c]) : [...one])),
    labels,
  };
}

const TWO = [
  [0.5, NaN, 3],
  [4.5, 5],
];

describe('one collection reads the same however it is saved', () => {
  test.each([
    ['a.tsv', '1\t0.5\tNaN\t3\n2\t4.5\t5\tNaN\n'],
    ['a_TRAIN', '  1.0000e+000  5.0e-001  NaN  3\r\n  2.0000e+000  4.5  5\r\n'],
    ['a.csv', 'My shapes\nSaved today,,,\n\n1,0.5,,3\n2,4.5,5,\n'],
    ['a.csv', '1,0.5,,3\n2,4.5,5,\n'],
    ['a.csv', '1,0.5,,3\n2,4.5,5,\nTotal,5,5,3\n'],
    ['a.csv', '\ufeff# two\nlabel;t0;t1;t2\n1;0,5;;3\n\n2;4,5;5;\n'],
    ['a.csv', ',0,1,2,class\n0,0.5,,3,1\n1,4.5,5,,2\n'],
    ['a.ts', '# two\n@classLabel true 1 2\n@data\n0.5,?,3:1\n4.5,5:2\n'],
    [
      'a.ts',
      '@timeStamps true\n@classLabel true 1 2\n@data\n(0:00,0.5),(0:01,?),(0:02,3):1\n(0:00,4.5),(0:01,5):2',
    ],
    [
      'a.arff',
      "@attribute a real\n@attribute 'b c' real\n@attribute d real\n@attribute k {1,2}\n@data\n0.5,?,3,1\n4.5,5,?,'2'",
    ],
  ])('%s %j', async (name, text) =>
    expect(await read(name, text)).toEqual({ series: TWO, labels: ['1', '2'] }),
  );

  test.each([
    ['a.npy', npyOf('2, 3', [0.5, NaN, 3, 4.5, 5, NaN])],
    ['a.npy', npyOf('2, 3', [0.5, 4.5, NaN, 5, 3, NaN], 'True')],
    ['a.csv', '0,1,2\n0.5,,3.0\n4.5,5.0,\n'],
    ['a.json', '[[0.5, null, 3], [4.5, 5, null]]'],
  ])('without labels: %s', async (name, content) =>
    expect(await read(name, content)).toEqual({ series: TWO }),
  );

  test.each([
    ['a.npy', npyOf('1, 3, 2', [1, 4, 2, 5, NaN, NaN])],
    ['a.npy', npyOf('1, 2, 2', [1, 2, 4, 5], 'True')],
    ['a.ts', '@data\n1,2:4,5'],
    [
      'a.arff',
      "@attribute r relational\n@attribute a real\n@attribute b real\n@end r\n@data\n'1,2\\n4,5'",
    ],
  ])('with two channels: %s', async (name, content) =>
    expect((await read(name, content)).series).toEqual([
      [
        [1, 2],
        [4, 5],
      ],
    ]),
  );
});

test.each([
  ['cat,1,2\ndog,3,4,5\n', {}, ['cat', 'dog']],
  ['1,2,cat\n3,4,dog\n', {}, ['cat', 'dog']],
  ['1,2,3\n4,5,6\n', {}, undefined],
  ['1,2,3\n4,5,6\n', { labels: 'last' }, ['3', '6']],
  ['1,2,3\n4,5,6\n', { expected: { isLabelled: true } }, ['1', '4']],
  ['0,0.5,3\n0,0.7,6\n', { expected: { length: 3 } }, undefined],
  ['1,0.5,3\n2,0.7,6\n', { labels: 'none' }, undefined],
])('the labels of %j with %j', async (text, options, labels) =>
  expect((await read('a.csv', text, options)).labels).toEqual(labels),
);

test('a recording is a collection of one, and a named gap value is padding too', async () => {
  expect((await read('a.txt', '1\n5\n2\n')).series).toEqual([[1, 5, 2]]);
  expect((await read('a.csv', 'time,v\n0,1\n1,5\n2,-9\n', { missing: -9 })).series).toEqual([
    [1, 5],
  ]);
});

test.each([
  ['a.csv', '0,0.5,3\n0,0.7,6\n', /may hold labels or samples; give --labels/],
  ['a.csv', '0.5,1,2\n0.5,x,2\n', /line 2: "x" is not a number/],
  ['a.csv', '0.5,1,2\n0.5,1,2\n0.5,1,x\n', /line 3: "x" is not a number/],
  ['a_TEST.tsv', '1\t2\t3\n2\tNaN\tNaN\n', /series 1 has no samples/],
  ['a.ts', '@classLabel true a\n@data\n1,2:a\n1,2', /line 4: .*label/],
  ['a.ts', '@equalLength true\n@seriesLength 3\n@data\n1,2', /line 4: it has 2 samples/],
  ['a.ts', '@data\n1,2:3', /channels of series 0 differ/],
  ['a.npy', npyOf('1, 1, 1, 2', [1, 2]), /at most three axes/],
])('%s %j is refused', (name, content, message) =>
  expect(read(name, content)).rejects.toThrow(message),
);

test('a class may be called as a summary is, and a label cannot span lines', async () => {
  const { labels } = await read('a.csv', 'average,1.5,2\ngood,2.5,3\naverage,1.5,1\n');
  expect(labels).toEqual(['average', 'good', 'average']);
  await expect(read('a.csv', '"two\nlines",1.5,2\ngood,2.5,3\n')).rejects.toThrow(
    /line 1: a quotation mark/,
  );
});
