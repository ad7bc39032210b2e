import { BackendError, bySample, InputError, record } from '@tswarp/core';
import { createWebGpuBackend, webgpu } from '@tswarp/webgpu-backend';
import { describe, expect, test, vi } from 'vitest';
import { defaultDevice, hasAdapter } from './devices.ts';

const double = record((x, { value }) => ({ value: x.add(value, value) }));

function doubled(session, value) {
  const column = session.upload([value]);
  const access = { value: bySample(column) };
  session.map({ jobs: session.jobs([0]), steps: 1, rule: double, operands: access, into: access });
  return column;
}

async function expectToWork(backend) {
  const session = await backend.open('float32');
  expect(await session.read(doubled(session, 21))).toEqual(Float32Array.of(42));
  session.close();
}

async function expectToStayFailed(session, message) {
  const [jobs, scores] = [session.jobs([0]), doubled(session, 1)];
  await expect(session.read(scores)).rejects.toThrow(message);
  await expect(session.positions(jobs)).rejects.toThrow(BackendError);
  const selecting = session.select({ jobs, steps: 1, group: 1, scores, threshold: 9 });
  await expect(selecting).rejects.toThrow(BackendError);
  session.close();
}

/** Opens a session on `webgpu`, and finds its device by watching who makes command encoders. */
async function openOwn() {
  const spy = vi.spyOn(Object.getPrototypeOf(await defaultDevice()), 'createCommandEncoder');
  const session = await webgpu.open('float32');
  await session.read(doubled(session, 1));
  const device = spy.mock.contexts.at(-1);
  spy.mockRestore();
  return { session, device };
}

test('anything but a device is refused', () => {
  expect(() => createWebGpuBackend({ device: {} })).toThrow(InputError);
});

describe.runIf(hasAdapter)('on a device', () => {
  test('sessions that are open together keep their own memory', async () => {
    const sessions = await Promise.all([1, 2, 3].map(() => webgpu.open('float32')));
    const columns = sessions.map((session, i) => doubled(session, i));
    const results = await Promise.all(sessions.map((session, i) => session.read(columns[i])));
    expect(results.map(([value]) => value)).toEqual([0, 2, 4]);
    for (const session of sessions) session.close();
  });

  test('closing lets a read finish, and refuses later ones', async () => {
    const session = await webgpu.open('float32');
    const reading = session.read(doubled(session, 4));
    await expectToStayFailed((session.close(), session), /closed/);
    expect(await reading).toEqual(Float32Array.of(8));
  });

  test('a second session makes no buffer and compiles nothing', async () => {
    const device = await defaultDevice();
    const backend = createWebGpuBackend({ device });
    await expectToWork(backend);
    const spies = ['createBuffer', 'createShaderModule'].map((name) => vi.spyOn(device, name));
    await expectToWork(backend);
    for (const spy of spies) expect(spy).not.toHaveBeenCalled();
  });

  test('a lost device fails a read under way and all later ones; a new one is found', async () => {
    const { session, device } = await openOwn();
    const release = await webgpu.retain(Float64Array.of(1, 2));
    const reading = session.read(doubled(session, 1));
    device.destroy();
    await expect(reading).rejects.toThrow(BackendError);
    await expectToStayFailed(session, /lost/);
    release();
    await expectToWork(webgpu);
  });

  test("the caller's device, once lost, is refused at open", async () => {
    const device = await defaultDevice();
    const backend = createWebGpuBackend({ device });
    await expectToWork(backend);
    device.destroy();
    await device.lost;
    await expect(backend.open('float32')).rejects.toThrow(/lost/);
  });

  test("an invalid call fails the session, and leaves the caller's device alive", async () => {
    const backend = createWebGpuBackend({ device: await defaultDevice() });
    const session = await backend.open('float32');
    const outside = { ...session.column(1), offset: 2 ** 28 };
    await expect(session.read(outside)).rejects.toThrow(BackendError);
    await expectToStayFailed(session, /does not fit/);
    await expectToWork(backend);
  });

  test('a kernel that does not compile fails the session', async () => {
    const session = await webgpu.open('float32');
    const rule = record(() => ({ 'no name': 1 }));
    const into = { 'no name': bySample(session.column(1)) };
    session.map({ jobs: session.jobs([0]), steps: 1, rule, operands: {}, into });
    await expectToStayFailed(session, /WGSL/);
    await expectToWork(webgpu);
  });

  test('a buffer that the device cannot make fails the session', async () => {
    const { session, device } = await openOwn();
    const createBuffer = device.createBuffer.bind(device);
    device.createBuffer = (descriptor) => createBuffer({ ...descriptor, size: 2 ** 40 });
    session.column(2 ** 26);
    await expectToStayFailed(session, /size|memory/i);
    await expectToWork(webgpu);
  });

  test("a column past the device's limit is refused at once", async () => {
    const session = await createWebGpuBackend({ device: await defaultDevice() }).open('float32');
    expect(() => session.column(2 ** 26)).toThrow(/256 MiB.*128 MiB/);
    await expectToStayFailed(session, /128 MiB/);
  });
});
