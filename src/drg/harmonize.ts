import {
  GENDERED,
  isOperator,
  rearrange,
  splitSynset,
  type Concept,
  type MeaningGraph,
  type Role,
} from "./graph.js";

const POSSESSIVE_ROLES = new Set([
  "User",
  "Owner",
  "Of",
  "PartOf",
  "Creator",
  "Bearer",
  "FeatureOf",
]);
const PERSON = "person.n.01";

interface Incoming {
  holder: number;
  role: Role;
}

/**
 * PMB 4 and PMB 5 analyse possessors, quantities, measures, anaphors and attitudes differently.
 * This gives each of them one form, so that what is learned from one release serves the other.
 * With `inAnyOrder`, a possessor that is listed after what it owns may have been said before it.
 */
export function harmonize(original: MeaningGraph, { inAnyOrder = false } = {}): MeaningGraph {
  const graph = rearrange(original, [...original.concepts.keys()]);
  const { concepts } = graph;
  const incoming = concepts.map((): Incoming[] => []);
  concepts.forEach(({ roles }, holder) => {
    for (const role of roles) {
      if (role.target.kind === "concept") incoming[role.target.index]!.push({ holder, role });
    }
  });

  const absorbed = absorbQuantitiesAndUnits(concepts, incoming);
  const places = [...concepts.keys()];
  for (const holder of [...concepts.keys()]) {
    for (const role of concepts[holder]!.roles) {
      if (
        role.label === "EQU" &&
        role.target.kind === "concept" &&
        GENDERED.has(concepts[holder]!.synset)
      ) {
        role.label = "ANA";
      }
      const isAhead = role.target.kind === "concept" && role.target.index >= holder;
      const pronoun = (inAnyOrder || !isAhead) && implicitPronoun(concepts, incoming, holder, role);
      if (!pronoun) continue;
      places.push(phraseStart(concepts, holder) - 0.5);
      role.target = { kind: "concept", index: concepts.push(pronoun) - 1 };
    }
  }
  graph.boxes = graph.boxes.map((box) =>
    box.link?.relation === "ATTRIBUTION"
      ? { ...box, link: { relation: "CONTINUATION", distance: 0 } }
      : box,
  );
  const kept = [...concepts.keys()].filter((index) => !absorbed.has(index));
  return inOrder(
    graph,
    kept.sort((a, b) => places[a]! - places[b]!),
  );
}

/** Rearranges the concepts, and sorts each one's roles by where they point, constants first. */
export function inOrder(graph: MeaningGraph, order: readonly number[]): MeaningGraph {
  const rank = ({ target }: Role): number => (target.kind === "concept" ? target.index : -1);
  const arranged = rearrange(graph, order);
  for (const { roles } of arranged.concepts) roles.sort((a, b) => rank(a) - rank(b));
  return arranged;
}

/** `quantity.n.01 EQU 2` becomes `Quantity 2`, and a measure becomes its unit. */
function absorbQuantitiesAndUnits(concepts: Concept[], incoming: Incoming[][]): Set<number> {
  const absorbed = new Set<number>();
  concepts.forEach(({ synset, roles, box, origin }, index) => {
    if (incoming[index]!.length !== 1) return;
    const { holder, role } = incoming[index]![0]!;
    const owner = concepts[holder]!;
    const [value] = roles;
    const isNumber =
      roles.length === 1 && value?.label === "EQU" && value.target.kind === "constant";
    if (synset === "quantity.n.01" && role.label === "Quantity" && isNumber) {
      role.target = value.target;
      absorbed.add(index);
    } else if (
      owner.synset === "measure.n.02" &&
      role.label === "Unit" &&
      roles.length === 0 &&
      owner.box === box
    ) {
      owner.synset = synset;
      owner.origin = origin;
      owner.roles = owner.roles.filter((other) => other !== role);
      absorbed.add(index);
    }
  });
  return absorbed;
}

/** The concept that PMB 5 has for "my" or "her", where PMB 4 points straight at the possessor. */
function implicitPronoun(
  concepts: Concept[],
  incoming: Incoming[][],
  holder: number,
  { label, target }: Role,
): Concept | undefined {
  const { box, origin } = concepts[holder]!;
  if (target.kind === "constant") {
    const isDeictic = !target.quoted && (target.value === "speaker" || target.value === "hearer");
    if (!isDeictic || isOperator(label) || label === "Sub" || label === "SubOf") return undefined;
    return { synset: PERSON, box, origin, roles: [{ label: "EQU", target }] };
  }
  if (target.kind === "box" || !POSSESSIVE_ROLES.has(label) || target.index === holder)
    return undefined;
  const { synset, roles } = concepts[target.index]!;
  const isNoun = (index: number): boolean =>
    splitSynset(concepts[index]!.synset).partOfSpeech === "n";
  // A possessor that is also a verb's argument has been said already, so here it is a pronoun.
  const isSaid = incoming[target.index]!.some(
    (edge) => !isNoun(edge.holder) && edge.role.label !== "AttributeOf",
  );
  if (!isNoun(holder) || !isSaid || !(GENDERED.has(synset) || synset === PERSON)) return undefined;
  const deixis = roles.filter(
    (role) => role.target.kind === "constant" && ["EQU", "Sub"].includes(role.label),
  );
  return {
    synset,
    box,
    origin: concepts[target.index]!.origin,
    roles: deixis.length > 0 ? deixis : [{ label: "ANA", target }],
  };
}

/** Where the noun phrase begins: before the noun's modifiers, and the person who has it as a Role. */
function phraseStart(concepts: Concept[], noun: number): number {
  let start = noun;
  for (; concepts[start - 1]?.box === concepts[noun]!.box; start--) {
    const previous = concepts[start - 1]!;
    const isModifier =
      splitSynset(previous.synset).partOfSpeech === "a" &&
      !previous.roles.some(({ label }) => label === "Time");
    const holdsRole = previous.roles.some(
      ({ label, target }) => label === "Role" && target.kind === "concept" && target.index === noun,
    );
    if (!isModifier && !holdsRole) break;
  }
  return start;
}
