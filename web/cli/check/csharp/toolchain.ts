// The two ways to compile and run C#: the .NET SDK, which knows all of the language, or else Mono.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { runTool } from '../child.ts';
import { findProgram, type Launch, type Workspace } from '../workspace.ts';

export interface Toolchain {
  /** Takes the options that both compilers share, and makes program.exe. */
  compiler: string[];
  program: Launch;
  isMono: boolean;
}

/** The newest in one of dotnet's lists, whose lines end in "VERSION [FOLDER]". */
async function newest(workspace: Workspace, dotnet: string, list: string, name = '') {
  const { messages } = await runTool(workspace, [dotnet, list]);
  const lines = messages.matchAll(new RegExp(`^${name} ?(\\d\\S*) \\[(.*)\\]$`, 'gm'));
  const [, version, folder] = [...lines].at(-1) ?? [];
  return version && folder ? { version, folder: join(folder, version) } : undefined;
}

/** Its compiler is called directly, since a project would be slow and leave a build server. */
async function findDotnet(workspace: Workspace): Promise<Toolchain | undefined> {
  const dotnet = findProgram('dotnet');
  if (!dotnet) return undefined;
  const sdk = await newest(workspace, dotnet, '--list-sdks');
  const runtime = await newest(workspace, dotnet, '--list-runtimes', 'Microsoft.NETCore.App');
  if (!sdk || !runtime) return undefined;
  const framework = { name: 'Microsoft.NETCore.App', version: runtime.version };
  const configProperties = {
    'System.Globalization.Invariant': true,
    'System.GC.HeapHardLimit': 2 ** 30,
  };
  workspace.write({
    'program.runtimeconfig.json': JSON.stringify({
      runtimeOptions: { framework, configProperties },
    }),
  });
  const references = readdirSync(runtime.folder)
    .filter((name) => /^System\..*dll$/.test(name) && !name.includes('Native'))
    .map((name) => `-r:${join(runtime.folder, name)}`);
  const csc = join(sdk.folder, 'Roslyn', 'bincore', 'csc.dll');
  return {
    compiler: [dotnet, csc, '-nologo', '-debug:portable', '-preferreduilang:en', ...references],
    program: { command: [dotnet, 'program.exe'] },
    isMono: false,
  };
}

function findMono(): Toolchain {
  const [mcs, mono] = [findProgram('mcs'), findProgram('mono')];
  if (!mcs || !mono) throw new Error('Checking C# needs dotnet, or mcs and mono, on the PATH.');
  const environment = {
    MONO_GC_PARAMS: 'max-heap-size=1g',
    MONO_CRASH_NOFILE: '1',
    MONO_DEBUG: 'no-gdb-backtrace',
  };
  return {
    compiler: [mcs, '-debug', '-r:System.Numerics'],
    program: { command: [mono, '--debug', 'program.exe'], environment },
    isMono: true,
  };
}

export async function findToolchain(workspace: Workspace): Promise<Toolchain> {
  return (await findDotnet(workspace)) ?? findMono();
}
