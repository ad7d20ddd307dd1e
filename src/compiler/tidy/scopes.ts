import { type Body, isLoop, type Mention, type Site } from "./mentions.js";

// Chooses where to declare a variable. There is no GOTO here, so a statement that is sure to set a variable
// comes before all the rest of its body, and a value can only travel between that statement and a later use.

export interface Scope {
  readonly site: Site;
  /** `merged`: the site's own assignment declares it. `before`: a declaration with the default value precedes it. */
  readonly form: "merged" | "before";
  reassigned: boolean;
}

/** A statement that is sure to set the variable: an assignment, or a statement with one on every way through. */
interface Definition {
  readonly site: Site;
  readonly direct: boolean;
  /** The last position whose value may reach a use, past this statement, that relies on this definition. */
  reach: number;
}

/** The statement around a body that is sure to set the variable because this site in the body does. */
function enclosingDefinition(site: Site, defining: ReadonlySet<Statements>): Site | undefined {
  const { owner, statements, jumpsBefore } = site.body;
  if (owner === undefined) return undefined;
  const { statement } = owner;
  if (statement.kind === "if") {
    return statements === statement.alternate && defining.has(statement.consequent) ? owner : undefined;
  }
  const runsOnce =
    (statement.kind === "doWhile" || statement.kind === "block") && statement.body === statements;
  return runsOnce && site.jumpsBefore === jumpsBefore ? owner : undefined;
}

type Statements = Body["statements"];

/** A use sees values from before it, and from all of any loop that it is in and its definition is not. */
function reachOf({ site, position }: Mention, definedAt: number): number {
  let reach = position;
  for (
    let loop = isLoop(site.statement) ? site : site.body.loop;
    loop && loop.start > definedAt;
    loop = loop.body.loop
  ) {
    reach = loop.end;
  }
  return reach;
}

/** `defaultReach` is 0 if no use can see the variable's default value. */
function findDefinitions(mentions: readonly Mention[]): { definitions: Definition[]; defaultReach: number } {
  const definitions: Definition[] = [];
  const open: Definition[] = [];
  const defining = new Set<Statements>();
  let defaultReach = 0;
  for (const mention of mentions) {
    while (open.length > 0 && open[open.length - 1].site.body.end < mention.position) open.pop();
    if (mention.kind === "definition") {
      const found: Definition[] = [];
      for (let site: Site | undefined = mention.site; site;) {
        found.push({ site, direct: site === mention.site, reach: 0 });
        const isFirst: boolean = !defining.has(site.body.statements);
        defining.add(site.body.statements);
        site = isFirst ? enclosingDefinition(site, defining) : undefined;
      }
      for (const definition of found.reverse()) {
        open.push(definition);
        definitions.push(definition);
      }
      continue;
    }
    const nearest = open.at(-1);
    if (nearest === undefined) defaultReach = Math.max(defaultReach, reachOf(mention, 0));
    else if (!nearest.direct || mention.position > nearest.site.end) {
      nearest.reach = Math.max(nearest.reach, reachOf(mention, nearest.site.start));
    }
  }
  return { definitions: definitions.sort((a, b) => a.site.start - b.site.start), defaultReach };
}

/** The narrowest place from which the default value reaches its uses, and is not set afresh by a loop. */
function defaultSite(first: Site, reach: number): Site {
  let site = first;
  for (let { body } = site; body.owner; { body } = site) {
    const isElseIf = body.owner.statement.kind === "if" && body.owner.statement.alternate === body.statements;
    if (body.end >= reach && !body.loop && !(isElseIf && site.statement.kind === "if")) break;
    site = body.owner;
  }
  return site;
}

export function chooseScopes(mentions: readonly Mention[]): Scope[] {
  const { definitions, defaultReach } = findDefinitions(mentions);

  // A loop whose counter no outside use can see declares its own, whatever is declared around it.
  const ownCounters: Scope[] = [];
  const candidates: Scope[] = [];
  let reach = defaultReach;
  for (const definition of definitions) {
    const { site, direct } = definition;
    reach = Math.max(reach, definition.reach);
    if (direct && site.statement.kind === "expression")
      candidates.push({ site, form: "merged", reassigned: false });
    else if (definition.reach > 0) candidates.push({ site, form: "before", reassigned: true });
    else if (direct && reach < site.start && site.start > (ownCounters.at(-1)?.site.end ?? 0)) {
      ownCounters.push({ site, form: "merged", reassigned: true });
    }
  }
  const isOutsideCounters = (): ((position: number) => boolean) => {
    let next = 0;
    return (position) => {
      while (next < ownCounters.length && ownCounters[next].site.end < position) next++;
      return next === ownCounters.length || position < ownCounters[next].site.start;
    };
  };

  if (defaultReach > 0) {
    candidates.unshift({
      site: defaultSite(mentions[0].site, defaultReach),
      form: "before",
      reassigned: mentions.some(({ kind }) => kind !== "read"),
    });
    candidates.sort((a, b) => a.site.start - b.site.start);
  }
  const scopes: Scope[] = [];
  const mayDeclare = isOutsideCounters();
  for (const candidate of candidates) {
    const { start } = candidate.site;
    if (mayDeclare(start) && start > (scopes.at(-1)?.site.body.end ?? 0)) scopes.push(candidate);
  }

  const isShared = isOutsideCounters();
  let current = 0;
  for (const { kind, site, position } of mentions) {
    if (kind === "read" || !isShared(position)) continue;
    while (scopes[current].site.body.end < position) current++;
    if (site !== scopes[current].site) scopes[current].reassigned = true;
  }
  return [...scopes, ...ownCounters].sort((a, b) => a.site.start - b.site.start);
}
