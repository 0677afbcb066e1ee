import { readFile } from 'node:fs/promises';
import { totalmem } from 'node:os';
import type { Config } from '#server/platform/runtime/config.ts';
import { findFfmpeg } from '#server/platform/runtime/programs/find-ffmpeg.ts';
import { defect, ok, unchecked, warning, type Finding } from './finding.ts';
import { copiesOf, outputOf } from './programs.ts';

const GIGABYTE = 1024 ** 3;
// A machine sold with 2 GB reports somewhat less.
const ENOUGH_MEMORY = 1.7 * GIGABYTE;
const ENOUGH_FILES = 16_384;

export interface Host {
  arch: string;
  memoryBytes: number;
  /** The text of Linux's files of these names. */
  cpuinfo?: string;
  limits?: string;
  /** What `timedatectl` says of synchronisation: yes or no. */
  clock?: string;
}

export async function readHost(): Promise<Host> {
  const read = (path: string) => readFile(path, 'utf8').catch(() => undefined);
  return {
    arch: process.arch,
    memoryBytes: Math.min(totalmem(), process.constrainedMemory() || Infinity),
    cpuinfo: await read('/proc/cpuinfo'),
    limits: await read('/proc/self/limits'),
    clock: await outputOf('timedatectl', 'show', '--property=NTPSynchronized', '--value'),
  };
}

function judgeProcessor({ arch, cpuinfo }: Host): Finding {
  const features = /^(?:flags|Features)\s*:(.*)$/m.exec(cpuinfo ?? '')?.[1]?.split(' ');
  if (!features) return unchecked('This system does not list the processor’s features.');
  // MongoDB needs ARMv8.2-A, which a Pi 4 lacks. `dcpop` came with that version.
  const [flag, name] = arch.startsWith('arm') ? ['dcpop', 'ARMv8.2-A'] : ['avx', 'AVX'];
  if (features.includes(flag)) return ok(`The processor has ${name}, which MongoDB needs.`);
  return defect(
    `The processor lacks ${name}, so the embedded database cannot run.`,
    'In a virtual machine, choose the host’s processor type. Otherwise set MONGODB_URI to a database on another machine.',
  );
}

function judgeMemory({ memoryBytes }: Host): Finding {
  const text = `There is ${(memoryBytes / GIGABYTE).toFixed(1)} GB of memory.`;
  if (memoryBytes >= ENOUGH_MEMORY) return ok(text);
  return warning(text, 'Converting a video may run out of it. Give the machine 2 GB, or add swap.');
}

function judgeOpenFiles({ limits = '' }: Host): Finding {
  const limit = /^Max open files\s+(\d+)/m.exec(limits)?.[1];
  if (!limit) return unchecked('This system does not tell its limit on open files.');
  const text = `A server started from here may open ${limit} files.`;
  if (Number(limit) >= ENOUGH_FILES) return ok(text);
  return warning(
    text,
    'Each screen and phone takes one. The service command’s unit raises the limit.',
  );
}

function judgeClock({ clock }: Host): Finding {
  const time = `${new Date().toISOString().slice(0, 16).replace('T', ' ')} UTC`;
  if (clock === 'yes') return ok('The clock is synchronised.');
  if (clock !== 'no') return unchecked(`The clock says ${time}. Whether that is right is unknown.`);
  return warning(
    `The clock is not synchronised, and says ${time}. Schedules follow it.`,
    'Run: sudo timedatectl set-ntp true',
  );
}

export function judgeHost(host: Host, runsDatabase: boolean): Finding[] {
  return [
    // The launcher has already refused a Node that is too old.
    ok(`Node ${process.versions.node} runs on ${process.platform} ${host.arch}.`),
    ...(runsDatabase ? [judgeProcessor(host)] : []),
    judgeMemory(host),
    judgeOpenFiles(host),
    judgeClock(host),
  ];
}

export async function checkFfmpeg({ FFMPEG_PATH }: Config): Promise<Finding> {
  if (FFMPEG_PATH === 'none') return ok('Videos are not converted, since FFMPEG_PATH is none.');
  const remedy = 'Install ffmpeg with ffprobe and x264, as Debian’s package has them.';
  const [path] = await copiesOf('ffmpeg', FFMPEG_PATH);
  if (!path) {
    return FFMPEG_PATH
      ? defect('FFMPEG_PATH does not name a program.', 'Point it at ffmpeg, or leave it unset.')
      : warning('There is no ffmpeg, so videos are not converted.', remedy);
  }
  if (!(await findFfmpeg(path).catch(() => undefined))) {
    return warning(`There is no ffprobe beside ${path}, so videos are not converted.`, remedy);
  }
  const encoders = await outputOf(path, '-hide_banner', '-encoders');
  if (encoders?.includes('libx264')) return ok(`${path} runs, and can write H.264.`);
  return defect(`${path} ${encoders === undefined ? 'does not run' : 'has no x264'}.`, remedy);
}
