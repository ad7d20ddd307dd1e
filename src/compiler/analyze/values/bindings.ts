import type { Variable } from "../../model/symbols.js";
import { type Definition, joined } from "./definition.js";

const CHUNK_SIZE = 32;

type Chunk = readonly (Definition | undefined)[];

/** What all the bindings of one function share. */
interface Scope {
  readonly numbers: Map<Variable, number>;
  readonly atEntry: (variable: Variable) => Definition;
}

/** Each variable's definition at one point of a function. Points share the chunks in which they agree. */
export class Bindings {
  private constructor(
    private readonly scope: Scope,
    private readonly chunks: readonly (Chunk | undefined)[],
  ) {}

  static startingWith(atEntry: Scope["atEntry"]): Bindings {
    return new Bindings({ numbers: new Map(), atEntry }, []);
  }

  /** Where paths meet. Undefined stands for a point that nothing reaches. */
  static join(paths: readonly (Bindings | undefined)[]): Bindings | undefined {
    const reached = paths.filter((path) => path !== undefined);
    const [first] = reached;
    if (reached.every((path) => path === first)) return first;
    const length = reached.reduce((most, { chunks }) => Math.max(most, chunks.length), 0);
    const chunks = first.chunks.slice();
    for (let index = 0; index < length; index++) {
      if (reached.some((path) => path.chunks[index] !== chunks[index]))
        chunks[index] = Bindings.joinChunks(
          reached.map((path) => path.chunks[index] ?? []),
          first.scope,
        );
    }
    return new Bindings(first.scope, chunks);
  }

  get(variable: Variable): Definition {
    const number = this.scope.numbers.get(variable);
    const bound =
      number === undefined ? undefined : this.chunks[Math.floor(number / CHUNK_SIZE)]?.[number % CHUNK_SIZE];
    return bound ?? this.scope.atEntry(variable);
  }

  with(definitions: readonly Definition[]): Bindings {
    if (definitions.length === 0) return this;
    const { numbers } = this.scope;
    const chunks = this.chunks.slice() as (Definition | undefined)[][];
    for (const definition of definitions) {
      let number = numbers.get(definition.variable);
      if (number === undefined) numbers.set(definition.variable, (number = numbers.size));
      const index = Math.floor(number / CHUNK_SIZE);
      if (chunks[index] === this.chunks[index]) chunks[index] = chunks[index]?.slice() ?? [];
      chunks[index][number % CHUNK_SIZE] = definition;
    }
    return new Bindings(this.scope, chunks);
  }

  private static joinChunks(chunks: readonly Chunk[], { atEntry }: Scope): Chunk {
    const result = chunks[0].slice();
    const length = chunks.reduce((most, chunk) => Math.max(most, chunk.length), 0);
    for (let slot = 0; slot < length; slot++) {
      if (chunks.every((chunk) => chunk[slot] === result[slot])) continue;
      const { variable } = chunks.find((chunk) => chunk[slot])![slot]!;
      result[slot] = joined(chunks.map((chunk) => chunk[slot] ?? atEntry(variable)));
    }
    return result;
  }
}
