import { chooseChannels, readDataset, toBytes } from '@tswarp/datasets';

export const open = (name, content, options?, siblings?) =>
  readDataset(toBytes(name, Buffer.from(content), siblings), options);

export const all = async (channel) => Array.from(await channel.read(0, channel.length));

/** The samples of one column of a text file. */
export async function column(text, { columns, ...options } = {}) {
  return all(chooseChannels(await open('data.csv', text, options), columns)[0]);
}
