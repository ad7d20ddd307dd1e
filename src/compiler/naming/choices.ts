// The user's choices for a program's things, by the keys of a settings file: [SCOPE/]SUBJECT[@ANCHOR].
import type { Span } from "../diagnostic.js";
import { sigilOf } from "../model/basic-names.js";
import type { Place } from "../model/places.js";
import type { Routine } from "../model/program.js";
import type { Type } from "../model/types.js";
import { isAnchoredAt, type LineAt } from "./anchors.js";

export interface Choice {
  /** As the user wrote it. */
  readonly key: string;
  readonly value: string;
  /** A procedure or a label in capitals, or "" for module-level code. */
  readonly scope?: string;
  /** A BASIC name in capitals, or "" for whatever starts at the anchor. */
  readonly subject: string;
  readonly anchor?: string;
}

/** Anything that has a name in BASIC. */
export interface Subject {
  readonly name: string;
  readonly type?: Type;
  readonly array?: object;
}

const KEY = /^(?:([\w.]*)[%&!#$]?\/)?([^@]*)(?:@(.+))?$/s;

function parseChoice(key: string, value: string): Choice {
  const [, scope, subject = key, anchor]: (string | undefined)[] = KEY.exec(key.trim()) ?? [];
  return {
    key,
    value,
    scope: scope?.toUpperCase(),
    subject: subject.trim().toUpperCase(),
    anchor: anchor?.trim(),
  };
}

/** The ways to write a subject in a key, the most exact first. */
export function spellingsOf({ name, type, array }: Subject): string[] {
  const plain = name.toUpperCase();
  const typed = plain + (type ? sigilOf(type) : "");
  return array ? [`${typed}()`, `${plain}()`, typed, plain] : [typed, plain];
}

export const scopeOf = ({ kind, name }: Routine): string => (kind === "main" ? "" : name.toUpperCase());

const indexOf = (scope: string | undefined, subject: string): string => `${scope ?? "*"}/${subject}`;

export class Choices {
  readonly all: readonly Choice[];
  private readonly named: ReadonlyMap<string, Choice>;
  private readonly starts: readonly Choice[];

  constructor(
    entries: Readonly<Record<string, string>> = {},
    readonly lineAt: LineAt,
  ) {
    this.all = Object.entries(entries).map(([key, value]) => parseChoice(key, value));
    this.named = new Map(
      this.all.flatMap((choice) => (choice.anchor ? [] : [[indexOf(choice.scope, choice.subject), choice]])),
    );
    this.starts = this.all.filter(({ subject, anchor }) => anchor && !subject);
  }

  /** A key for the routine that owns the subject comes before one for the whole program. */
  of(subject: Subject, owner?: Routine): Choice | undefined {
    if (this.named.size === 0) return undefined;
    return (owner ? [scopeOf(owner), undefined] : [undefined])
      .flatMap((scope) => spellingsOf(subject).map((spelling) => this.named.get(indexOf(scope, spelling))))
      .find(Boolean);
  }

  /** For what has no name in BASIC, by its first line or the comments that head it. */
  startingAt(span: Span, owner: Routine, comments: readonly string[] = []): Choice | undefined {
    return this.starts.find(
      ({ scope = scopeOf(owner), anchor }) =>
        scope === scopeOf(owner) &&
        [this.lineAt(span), ...comments].some((line) => isAnchoredAt(anchor!, line)),
    );
  }

  ofPlace({ label, span, comments }: Place, owner: Routine): Choice | undefined {
    return (label && this.of(label, owner)) ?? this.startingAt(span, owner, comments);
  }

  ofRoutine({ name, result }: Routine): Choice | undefined {
    return this.of({ name, type: result?.type });
  }
}
