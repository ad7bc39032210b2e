import {
  plotAlignment,
  plotAverage,
  plotDendrogram,
  plotEnvelope,
  plotMatches,
  plotProfile,
  plotSegments,
} from '@tswarp/plot';

export const HOSTILE = `</script></title></text><img src=x onerror=alert(1)>"'&amp;<!--]]>`;

export const wave = (length) => Float64Array.from({ length }, (_, i) => Math.sin(i / 9));

/** One picture of each kind, with `text` wherever a user's words may go. */
export async function everyPicture(text, series = wave(500)) {
  const options = { title: text, names: [text], times: { at: () => text } };
  const query = series.slice(0, 20).map((value) => (Number.isFinite(value) ? value : 0));
  const range = { start: 0, end: query.length };
  const path = [...query].map((_, i) => [i, i]);
  return [
    await plotMatches(series, query, [{ ...range, distance: 0 }], options),
    await plotSegments(series, [{ ...range, label: text, score: 1 }], options),
    await plotProfile(series, series, options),
    await plotAverage([series, query], query, { title: text }),
    plotAlignment(query, query, { path }, { title: text, labels: [text, text] }),
    plotEnvelope(series, 5, { title: text }),
    plotDendrogram(
      { merges: [{ left: 0, right: 1, distance: 0 }] },
      { title: text, labels: [text, text] },
    ),
  ];
}
