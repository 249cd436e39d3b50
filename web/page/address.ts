// Keeps the address bar a link to the lesson on screen.

// Safari throws past 100 changes in 30 seconds.
const millisecondsBetweenWrites = 350;

export class Address {
  readonly #optionNames: string[];
  #wanted: string | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(optionNames: string[]) {
    this.#optionNames = optionNames;
  }

  /** The options that the page was opened with. */
  read(): [name: string, value: string][] {
    const query = new URLSearchParams(location.search);
    return this.#optionNames.flatMap((name) => {
      const value = query.get(name);
      return value === null ? [] : [[name, value]];
    });
  }

  /** The first link is only noted: the address that opened the page stays until something moves. */
  follow(link: [name: string, value: string][]): void {
    const wanted = new URLSearchParams(link).toString();
    const moved = this.#wanted !== undefined && wanted !== this.#wanted;
    this.#wanted = wanted;
    if (moved) this.#timer ??= setTimeout(() => this.#write(), millisecondsBetweenWrites);
  }

  #write(): void {
    this.#timer = undefined;
    const address = new URL(location.href);
    const query = new URLSearchParams(this.#wanted);
    for (const [name, value] of address.searchParams) {
      if (!this.#optionNames.includes(name)) query.append(name, value);
    }
    address.search = query.toString();
    try {
      history.replaceState(history.state, '', address);
    } catch {
      // A sandboxed or srcdoc frame has no address of its own to change.
    }
  }
}
