import { ATTRIBUTES, LINK_KEYS, ROLES, type LogicalForm, type Role } from "./form.js";
import type { Edge, FormNode } from "./graph.js";

/** Puts each role's nodes in an order that follows from their content, not from ids or lists. */
export function sortEdges(root: FormNode): void {
  const signatures = new Map<Edge, string>();
  const signatureOf = (edge: Edge): string => {
    let signature = signatures.get(edge);
    if (signature === undefined) {
      const { written, target, isReference } = edge;
      // Two alike nodes can still differ in what refers to them.
      const inside = isReference
        ? surroundingsOf(target)
        : [...target.edges.map(signatureOf), ...target.references.map(describeSource).sort()];
      const link = LINK_KEYS.map((key) => written[key]);
      signature = `(${[edge.role, isReference, describe(target.form), ...link, ...inside].join("|")})`;
      signatures.set(edge, signature);
    }
    return signature;
  };
  const sort = ({ edges }: FormNode): void => {
    for (const edge of edges) if (!edge.isReference) sort(edge.target);
    edges.sort((a, b) => {
      if (a.role !== b.role) return ROLES.indexOf(a.role as Role) - ROLES.indexOf(b.role as Role);
      if (a.role === "conjuncts") return a.index! - b.index!;
      return compare(lemmaOf(a), lemmaOf(b)) || compare(signatureOf(a), signatureOf(b));
    });
  };
  sort(root);
}

function lemmaOf({ target }: Edge): string {
  return target.form.lemma?.normalize() ?? "";
}

function describe(form: LogicalForm): string {
  return ATTRIBUTES.map((key) => (form[key] ? form[key] : ""))
    .join()
    .normalize();
}

function surroundingsOf({ edges }: FormNode): string[] {
  return edges.map(({ role, target }) => role + describe(target.form)).sort();
}

function describeSource({ role, above }: Edge): string {
  return above ? `${role} of ${describe(above.target.form)} ${describeSource(above)}` : "";
}

function compare(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}
