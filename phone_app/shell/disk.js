// Manages Python's file system, which lives in memory: the packed program, and the player's files under HOME.

export const HOME = "/home/tracker";
export const ENVIRONMENT = {
  PYTHONPATH: "/standard:/packages:/app", // not Pyodide's own places, which it would search at every start
  PYTHONDONTWRITEBYTECODE: "1",
  PYDANTIC_DISABLE_PLUGINS: "1",
};

function write(FS, path, bytes) {
  FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  FS.writeFile(path, bytes, { canOwn: true });
}

/** Writes the files that layers.py has packed, and returns their paths. */
export function unpack(FS, packed) {
  let offset = packed.indexOf(10) + 1; // the index ends at the first newline
  return JSON.parse(new TextDecoder().decode(packed.subarray(0, offset))).map(([path, size]) => {
    write(FS, `/${path}`, packed.subarray(offset, (offset += size)));
    return `/${path}`;
  });
}

/** Holds the player's files. Each is `{ bytes, time }`, in a Map by its path. */
export class HomeFolder {
  #FS;
  #known = new Map();

  constructor(FS) {
    this.#FS = FS;
    FS.mkdirTree(HOME);
  }

  replace(files) {
    for (const [path] of [...this.#nodes()]) this.#FS.unlink(`${HOME}/${path}`);
    for (const [path, { bytes, time }] of files) {
      write(this.#FS, `${HOME}/${path}`, bytes);
      this.#FS.utime(`${HOME}/${path}`, time, time);
    }
    this.#markAllUnchanged();
  }

  /** Returns the files that were written since the last call, and null for each that has gone. */
  changes() {
    const now = new Map(this.#nodes());
    const changes = new Map([...this.#known.keys()].filter((path) => !now.has(path)).map((path) => [path, null]));
    for (const [path, node] of now) {
      if (node.ctime === 0 && node === this.#known.get(path)) continue;
      changes.set(path, { bytes: this.#FS.readFile(`${HOME}/${path}`), time: node.mtime });
    }
    this.#markAllUnchanged();
    return changes;
  }

  // Every write sets a file's ctime. Clearing it shows the next one, however coarse the browser's clock is.
  #markAllUnchanged() {
    this.#known = new Map(this.#nodes());
    for (const node of this.#known.values()) node.ctime = 0;
  }

  *#nodes(folder = this.#FS.lookupPath(HOME).node, prefix = "") {
    for (const [name, node] of Object.entries(folder.contents)) {
      if (this.#FS.isDir(node.mode)) yield* this.#nodes(node, `${prefix}${name}/`);
      else yield [prefix + name, node];
    }
  }
}
