import { create } from 'webgpu';
import { available, offerSoftwareAdapter } from '../../../test/support/requirements.ts';

offerSoftwareAdapter();
const dawn = create([]);

export const hasAdapter = available('a WebGPU adapter', await dawn.requestAdapter());

/** A device with the limits that every adapter must offer. */
export const defaultDevice = async () => (await dawn.requestAdapter()).requestDevice();
