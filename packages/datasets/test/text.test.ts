import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { all, column, open } from './support.ts';

const VALUES = [1.5, -2.25, 1030.5];

describe('one series reads the same however it is saved', () => {
  test.each(
    Object.entries({
      'one a line': '1.5\n-2.25\n1030.5\n',
      'with a byte-order mark and CRLF': '\ufeff1.5\r\n-2.25\r\n1030.5',
      'with CR alone': '1.5\r-2.25\r1030.5\r',
      "with Python's CR CR LF": '1.5\r\r\n-2.25\r\r\n1030.5\r\r\n',
      'between blank lines': '\n1.5\n-2.25\n1030.5\n\n  \n',
      'padded, with long exponents': '  1.5000e+000\n -2.2500e+000\n  1.0305e+003\n',
      'on one line': '  1.5  -2.25\t1030.5 \n',
      'on one line with commas': '1.5, -2.25, 1030.5',
      'on one line with decimal commas': '1,5 -2,25 1030,5',
      'under a name': 'value\n1.5\n-2.25\n1030.5\n',
      'under a title': 'My first export\n\n1.5\n-2.25\n1030.5\n',
      'among comments': '# made today\n1.5\n// aside\n-2.25\n% more\n1030.5\n',
      'in a code fence': '```csv\n1.5\n-2.25\n1030.5\n```\n',
      'with decimal commas under a name': 'Wert\n1,5\n-2,25\n1030,5\n',
      'with semicolons and thousands': 'Zeit;Wert\n0,1;1,5\n0,2;-2,25\n0,3;1.030,5\n',
      'quoted, with thousands':
        '"date","value"\n"1/30/24","1.5"\n"1/31/24","\u22122.25"\n"2/1/24","1,030.5"',
      'with a currency': 'day\tprice\n1\t$1.50\n2\t-$2.25\n3\t$1 030.50\n',
      "with pandas' index": ',0\n7,1.5\n3,-2.25\n5,1030.5\n',
      "with R's row names": '"x" "y"\n"1" 1.5 "a b"\n"2" -2.25 "c"\n"3" 1030.5 "d"\n',
      'beside a running index': 'k|value\n0|1.5\n1|-2.25\n2|1030.5\n',
      'beside labels': 'room,value\nRoom 1,1.5\n#2,-2.25\n"a, ""b""\nc",1030.5\n',
      'below export details': 'sep=;\nRate;100\nUnit;mV\n\ntime;v\n0;1.5\n1;-2.25\n2;1030.5\n',
      'below a row of units': 'time,voltage\ns,mV\n0,1.5\n1,-2.25\n2,1030.5\n',
      'as UTF-16': Buffer.from('\ufeffv\r\n1.5\r\n-2.25\r\n1030.5', 'utf16le'),
      'as big-endian UTF-16': Buffer.from('\ufeff1.5\n-2.25\n1030.5', 'utf16le').swap16(),
      'below a name and a blank line': 'value\n\n1.5\n-2.25\n1030.5\n',
      'below a name and a unit': 'value\nmV\n1.5\n-2.25\n1030.5\n',
      'below a name, a unit and a blank line': 'value\n[m/s2]\n\n1.5\n-2.25\n1030.5\n',
      'below a dash for a unit': 'value\n-\n1.5\n-2.25\n1030.5\n',
      'below a unit with a digit first': 'value\n1/min\n1.5\n-2.25\n1030.5\n',
      'below a row of dashes': 'k,v\n-,-\n0,1.5\n1,-2.25\n2,1030.5\n',
      'below a row of empty cells': 'k,v\n,\n0,1.5\n1,-2.25\n2,1030.5\n',
      "below pandas' lone 0, with fixed decimals": '0\n1.50\n-2.25\n1030.50\n',
      'with names in a comment': '# t value\n0 1.5\n0.5 -2.25\n0.7 1030.5\n',
      'with empty rows and a total':
        'time,v,\n0,1.5,\n,,\n1,-2.25,\n\n2,1030.5,\nTotal,1029.75,\n,,\n',
      'with dates and no header':
        '2024-01-01 10:00 1.5\n2024-01-01 11:00 -2.25\n2024-01-02 09:00 1030.5',
    }),
  )('%s', async (_, text) => expect(await column(text)).toEqual(VALUES));
});

describe('a gap keeps its place', () => {
  test.each([
    ['1\n\n3\n', [1, NaN, 3]],
    ['""\n2\n3\n', [NaN, 2, 3]],
    ['value\n\n2\n\n3\n', [NaN, 2, NaN, 3]],
    ['value\n""\n2\n3\n', [NaN, 2, 3]],
    ['value\n-\n2\n-\n3\n', [NaN, 2, NaN, 3]],
    ['NaN\nn/a\n#N/A\n-inf\n5\n', [NaN, NaN, NaN, -Infinity, 5]],
    ['time,v\n0,1\n1,\n2,3\n3,\n', [1, NaN, 3, NaN]],
    ['1,,3', [1, NaN, 3]],
  ])('%j', async (text, expected) => expect(await column(text)).toEqual(expected));

  test('a row of empty cells, where no time places the rows', async () => {
    expect(await column('a,b\n5,2\n,\n3,4\n', { columns: 'b' })).toEqual([2, NaN, 4]);
  });

  test('however many come first', async () => {
    expect((await column(`v\n${'NaN\n'.repeat(70_000)}5`)).indexOf(5)).toBe(70_000);
  });

  test('a value named as missing', async () => {
    expect(await column('1\n-200\n3', { missing: -200 })).toEqual([1, NaN, 3]);
  });
});

describe('what cannot be read for certain is refused, with line and cause', () => {
  test.each([
    ['', /it is empty/],
    ['time,value\n', /holds no numbers/],
    ['1\n2\nabc\n4\n', /line 3: "abc" is not a number/],
    ['about 1.5\n2.5\n3.5\n', /line 1: "about 1.5" is not a number/],
    ['1\n0x10\n3\n', /line 2: "0x10"/],
    ['time,v\n0,1 kg\n1,2 kg\n', /line 2: "1 kg" in column "v"/],
    ['time,v\n0,1\n1\n2,3\n', /line 3: it has 1 cell, and the header has 2/],
    ['time,v\n0,1,5\n1,2,5\n', /line 2: it has 3 cells/],
    ['1 5 3\n4 2 6\n7 8\n', /line 3: .*--flat/],
    ['rate,100\n5,2\n3,4\n', /line 1: it mixes words and numbers/],
    ['name,v\na,1\n"b,2\nc,3\n', /line 3: a quotation mark is never closed/],
    ['time;v\n0;1,234\n1;2,500\n', /line 2: "1,234" .*--decimal/],
    ['time;v\n0;10.844\n1;8.127\n', /line 2: "10.844" .*--decimal/],
    ['time,v\n0,987\n1,1.234\n', /line 3: "1.234" .*--decimal/],
    ['time;v\n0;1,5\n1;2,5\n2;3.5\n', /line 4: "3.5" .*decimal comma/],
    ['1,5\n2,7\n3,1\n4,2\n5,9\n', /--decimal comma/],
    ['a,b\n5,2\n3,4\n', /2 value columns; choose with --columns: 0 "a", 1 "b"/],
    ['time\n1\n2\n3\n', /no column holds values/],
    [Buffer.from('1\n2\n', 'utf16le'), /UTF-16 with a byte-order mark/],
    [`0\n${'7000.5\n7001.25\n'.repeat(5)}`, /line 1: 0 may be a sample or the header .*--header/],
  ])('%j', async (text, message) => {
    await expect(column(text)).rejects.toMatchObject({
      name: 'InputError',
      message: expect.stringMatching(message),
    });
  });

  test.each([
    ['time;v\n0;1,234\n1;2,500\n', { decimal: 'comma' }, [1.234, 2.5]],
    ['time;v\n0;1,234\n1;2,500\n', { decimal: 'point' }, [1234, 2500]],
    ['time;v\n0;987\n1;1.234\n', { decimal: 'comma' }, [987, 1234]],
    ['1,5\n2,7\n', { decimal: 'comma' }, [1.5, 2.7]],
    ['1,5\n2,7\n', { columns: '1' }, [5, 7]],
    ['1 5 3\n4 2 6\n7 8\n', { flat: true }, [1, 5, 3, 4, 2, 6, 7, 8]],
    ['0\n1.5\n2.0\n', {}, [1.5, 2]],
    ['0\n1.5\n2\n', {}, [0, 1.5, 2]],
    ['0\n1.5\n2.0\n', { header: false }, [0, 1.5, 2]],
    ['0\n4\n2\n', { header: true }, [4, 2]],
    ['5:2\n3:4\n', { separator: ':', columns: '1' }, [2, 4]],
  ])('and an option settles it: %j %j', async (text, options, expected) => {
    expect(await column(text, options)).toEqual(expected);
  });
});

describe('columns', () => {
  const table = 'Time,T,"Load, kW",note\n0,20,5,x\n1,19,oops,y\n2,21,7,z\n';

  test('go by name in any case, or by their place in the file', async () => {
    expect(await column(table, { columns: 't' })).toEqual([20, 19, 21]);
    expect(await column(table, { columns: '1' })).toEqual([20, 19, 21]);
  });

  test.each([
    ['0', /column 0 "Time" holds times; the value columns are 1 "T", 2 "Load, kW"/],
    ['note', /holds text/],
    ['load, kw', /line 3: "oops"/],
    ['speed', /there is no column "speed"/],
  ])('%j is refused', (columns, message) =>
    expect(column(table, { columns })).rejects.toThrow(message),
  );

  test('an inferred time gives way when its column is asked for', async () => {
    const text = '0.1 9\n0.2 3\n0.4 8\n0.5 1\n0.9 4\n';
    expect(await column(text)).toEqual([9, 3, 8, 1, 4]);
    expect(await column(text, { columns: '0' })).toEqual([0.1, 0.2, 0.4, 0.5, 0.9]);
  });
});

describe('times', () => {
  const rows = (times) => `time;v\n${times.map((time, i) => `${time};${10 - i}`).join('\n')}`;

  test.each([
    ['2024-01-31T10:00:00+02:00', '2024-01-31T09:00:00Z', '2024-01-31T09:00:00.5Z'],
    ['13/01/2024', '01/02/2024', '02/02/2024'],
    ['1/13/2024 12:30 AM', '1/13/2024 11:00 AM', '1/13/2024 1:00 PM'],
    ['31 Dec 2023', '1 Feb 2024', '2 Apr 2024'],
    ['Dec 31, 2023', 'Feb 1, 2024', 'April 2, 2024'],
    ['9:59:59', '10:00:00', '10:00:01'],
    ['9', '10', '10.5'],
    ['1403715524907143168', '1403715524907143169', '1403715524907143170'],
  ])('rows are put in time order, with a note: %s', async (early, middle, late) => {
    const { channels, times, notes } = await open('t.csv', rows([middle, late, early]));
    expect(await all(channels[0])).toEqual([8, 10, 9]);
    expect(await times.at(0)).toBe(early);
    expect(notes).toEqual([expect.stringMatching(/line 4: .*time order/)]);
  });

  test('a date and a clock in two columns are one time', async () => {
    const text = 'Date;Time;v\n14/03/2004;10.00.00;1\n13/03/2004;11.00.00;2\n13/03/2004;10.00.00;3';
    expect(await column(text)).toEqual([3, 2, 1]);
  });

  test.each([
    [['23:59:58', '23:59:59', '00:00:00']],
    [['2023-10-29 02:00', '2023-10-29 02:30', '2023-10-29 02:00', '2023-10-29 02:30']],
    [['01/02/2024', '01/03/2024', '02/01/2024']],
  ])('rows that are in order stay so: %j', async (times) => {
    expect(await column(rows(times))).toEqual(times.map((_, i) => 10 - i));
  });

  test('an order that cannot be known is asked for', async () => {
    const text = rows(['02/03/2024', '01/04/2024', '04/02/2024', '03/05/2024']);
    await expect(column(text)).rejects.toThrow(/line 4: .*--date-order/);
    expect(await column(text, { dateOrder: 'dmy' })).toEqual([8, 10, 9, 7]);
    expect(await column(text, { dateOrder: 'mdy' })).toEqual([9, 10, 7, 8]);
  });

  test.each([
    [[0, 1, 2, 3, 0, 1, 2, 3], /line 6: .*another recording/],
    [['2024-01-01', 'soon', '2024-01-03'], /line 3: "soon" cannot be read as a time/],
  ])("%j is refused, or read in the file's order", async (times, message) => {
    await expect(column(rows(times))).rejects.toThrow(message);
    expect(await column(rows(times), { keepOrder: true })).toEqual(times.map((_, i) => 10 - i));
  });
});

describe('numbers are read exactly', () => {
  const spellings = [
    String,
    (x) => x.toFixed(7),
    (x) => x.toExponential(9),
    (x) => x.toPrecision(15),
  ];

  test('as JavaScript reads them, under either decimal mark', async () => {
    const number = fc.oneof(
      fc.double({ noNaN: true, noDefaultInfinity: true }),
      fc.integer().map((x) => x / 977),
    );
    const cells = fc.array(
      fc.tuple(number, fc.constantFrom(...spellings)).map(([x, spell]) => spell(x)),
      { minLength: 2 },
    );
    const property = fc.property(cells, async (texts) => {
      const text = `v\n${texts.join('\n')}`;
      expect(await column(text, { decimal: 'point' })).toEqual(texts.map(Number));
      expect(await column(text.replaceAll('.', ','), { decimal: 'comma' })).toEqual(
        texts.map(Number),
      );
    });
    await fc.assert(property, { seed: 1, numRuns: 300 });
  });

  const long = Array.from({ length: 90_000 }, (_, i) => Math.sin(i) * 100);

  test.each(['\n', '\r\n', '\r', '  ', ','])(
    'across the borders of blocks, with %j between',
    async (between) => {
      const { channels } = await open('long.txt', long.join(between));
      expect(await all(channels[0])).toEqual(long);
      expect(Array.from(await channels[0].read(16_380, 16_390))).toEqual(
        long.slice(16_380, 16_390),
      );
    },
  );

  test('even if only a late cell shows what the point means', async () => {
    const samples = await column(`${'987\n'.repeat(70_000)}1.234\n0.5`);
    expect(samples.slice(-2)).toEqual([1.234, 0.5]);
  });

  test('and a fault far down names its line', async () => {
    await expect(column(`${long.join('\r\n')}\r\n1..2`)).rejects.toThrow(/line 90001: "1..2"/);
  });
});

test('any text gives a result or an InputError', async () => {
  const token = fc.constantFrom(
    ...'1|2.5|-|e|,|;| |\t|\n|\n|\r|"|#|time|2024-01-02|10:00|NaN|Total|x'.split('|'),
  );
  const property = fc.property(
    fc.array(token, { size: 'medium' }),
    fc.boolean(),
    async (tokens, flat) => {
      const result = await column(tokens.join(''), { flat }).catch((error) => error);
      expect(Array.isArray(result) || result.name === 'InputError', result.stack).toBe(true);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 5000 });
});
