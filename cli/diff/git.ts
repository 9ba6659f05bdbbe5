import { spawnSync } from 'node:child_process';
import { posix } from 'node:path';
import type { JourneyFiles } from '../../engine/compiler/index.ts';
import type { Terminal } from '../terminal.ts';

/** A hook sets these for its own folder, and they would be wrong in any other. */
const LOCATIONS = ['GIT_DIR', 'GIT_WORK_TREE', 'GIT_INDEX_FILE'];

interface GitObject {
  id: string;
  type: string;
  content: Buffer;
}

/** Reads a repository's history. No command here writes anything, or looks at the work tree or the index. */
export class Repository {
  private readonly cwd: string;
  private readonly env: Terminal['env'];

  constructor(cwd: string, env: Terminal['env']) {
    this.cwd = cwd;
    this.env = {
      ...Object.fromEntries(Object.entries(env).filter(([name]) => !LOCATIONS.includes(name))),
      LC_ALL: 'C',
    };
  }

  /** The folder's path from the top of the repository, or else why it has none. */
  locate(): { prefix: string } | { fault: string } {
    const { error, status, stdout, stderr } = this.git(['rev-parse', '--show-prefix']);
    if (error) return { fault: 'git is not installed, or is not on the PATH' };
    if (status === 0) return { prefix: stdout.toString().replace(/\n$/, '') };
    const [said = ''] = stderr.toString().split('\n');
    return {
      fault: said.includes('not a git repository') ? `"${this.cwd}" is not in a git repository` : `git says "${said}"`,
    };
  }

  /** The id of a revision's files, if there is such a revision. */
  treeOf(revision: string): string | undefined {
    const { status, stdout } = this.git(['rev-parse', '--verify', '--quiet', '--end-of-options', `${revision}^{tree}`]);
    const id = status === 0 ? stdout.toString().trim() : '';
    return /^[\da-f]+$/.test(id) ? id : undefined;
  }

  /** A folder as it was. Links within the repository are followed, as they are on disk. */
  filesAt(tree: string, folder: string): JourneyFiles {
    const nameOf = (...path: string[]): string => `${tree}:${posix.join(folder, ...path).replace(/^\.$/, '')}`;
    const [top] = this.readObjects([nameOf()]);
    const listings = new Map<string, Map<string, GitObject | undefined>>();
    const listing = (path: string): Map<string, GitObject | undefined> => {
      const known =
        listings.get(path) ?? this.readFolder(path === '' ? top : objectAt(path), (name) => nameOf(path, name));
      listings.set(path, known);
      return known;
    };
    const objectAt = (path: string): GitObject | undefined => {
      const names = path.split('/').filter((name) => name !== '' && name !== '.');
      return listing(names.slice(0, -1).join('/')).get(names.at(-1) ?? '');
    };
    const read = (path: string): Buffer | undefined => {
      const found = objectAt(path);
      return found?.type === 'blob' ? found.content : undefined;
    };
    return { list: (path) => [...listing(path).keys()], read, size: (path) => read(path)?.length };
  }

  private readFolder(
    folder: GitObject | undefined,
    nameOf: (name: string) => string,
  ): Map<string, GitObject | undefined> {
    if (folder?.type !== 'tree') return new Map();
    const listed = this.output(['ls-tree', '-z', '--full-tree', '--name-only', folder.id]).toString();
    const names = listed.split('\0').filter((name) => /^[^\n\r]+$/.test(name));
    const objects = this.readObjects(names.map(nameOf));
    return new Map(names.map((name, at) => [name, objects[at]]));
  }

  private readObjects(names: string[]): (GitObject | undefined)[] {
    const output = this.output(['cat-file', '--batch', '--follow-symlinks'], names.map((name) => `${name}\n`).join(''));
    let offset = 0;
    return names.map(() => {
      const start = output.indexOf('\n', offset) + 1;
      // A link that leads nowhere, or out of the repository, has a size and no id.
      const [, id, type, size] =
        /^(?:([\da-f]+) )?([a-z]+) (\d+)\n$/.exec(output.toString('utf8', offset, start)) ?? [];
      offset = size === undefined ? start : start + Number(size) + 1;
      return id && type ? { id, type, content: output.subarray(start, offset - 1) } : undefined;
    });
  }

  private output(args: string[], input?: string): Buffer {
    const { error, status, stdout, stderr } = this.git(args, input);
    if (error ?? status !== 0)
      throw new Error(`git could not read the journey: ${error?.message ?? stderr.toString().trim()}`);
    return stdout;
  }

  private git(args: string[], input?: string) {
    return spawnSync('git', args, { cwd: this.cwd, env: this.env, input, maxBuffer: Infinity });
  }
}
