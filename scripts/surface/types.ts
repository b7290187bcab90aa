import { join } from "node:path";
import ts from "typescript";

/** The keys by which the members of a union are told apart. */
const TAGS = ["type", "kind", "engine"];

/** What a built package exports, a fact a line, so that a wider type only adds lines. */
export function describeExports(root: string): string[] {
  const entry = join(root, "dist/index.d.ts");
  const program = ts.createProgram([entry], {
    strict: true,
    skipLibCheck: true,
    module: ts.ModuleKind.NodeNext,
    lib: ["lib.es2023.d.ts", "lib.esnext.disposable.d.ts"],
    types: ["node"],
    typeRoots: [join(root, "node_modules/@types")],
  });
  return new Describer(program).describe(program.getSourceFile(entry)!);
}

class Describer {
  readonly #checker: ts.TypeChecker;
  readonly #lines = new Set<string>();
  readonly #exported = new Map<ts.Type, string>();
  /** The types being described, with their paths. */
  readonly #open = new Map<ts.Type, string>();

  constructor(private readonly program: ts.Program) {
    this.#checker = program.getTypeChecker();
  }

  describe(entry: ts.SourceFile): string[] {
    const checker = this.#checker;
    const exports = checker
      .getExportsOfModule(checker.getSymbolAtLocation(entry)!)
      .toSorted((a, b) => (a.name < b.name ? -1 : 1))
      .map((alias) => ({
        name: alias.name,
        isTypeOnly: alias.declarations!.some(ts.isTypeOnlyExportDeclaration),
        symbol: alias.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(alias) : alias,
      }));
    const types = exports.filter(({ symbol }) => symbol.flags & ts.SymbolFlags.Type);
    for (const { name, symbol } of types.toReversed())
      this.#exported.set(checker.getDeclaredTypeOfSymbol(symbol), name);
    for (const { name, symbol, isTypeOnly } of exports) {
      if (symbol.flags & ts.SymbolFlags.Type) {
        this.#lines.add(`${name} is a type`);
        this.#expand(name, checker.getDeclaredTypeOfSymbol(symbol));
      }
      if (isTypeOnly || !(symbol.flags & ts.SymbolFlags.Value)) continue;
      this.#lines.add(`${name} is a value`);
      const type = checker.getTypeOfSymbol(symbol);
      if (!(symbol.flags & ts.SymbolFlags.Class)) this.#expand(name, type);
      for (const signature of type.getConstructSignatures())
        this.#signature(`${name}.new`, signature);
    }
    return [...this.#lines];
  }

  #refer(path: string, type: ts.Type): void {
    const name = this.#exported.get(type) ?? this.#open.get(type);
    if (name === undefined) this.#expand(path, type);
    else this.#lines.add(`${path}: ${name}`);
  }

  #expand(path: string, type: ts.Type): void {
    if (type.isUnion()) {
      for (const member of type.types) {
        if (path.endsWith("?") && member.flags & ts.TypeFlags.Undefined) continue;
        if (member.flags & ts.TypeFlags.BooleanLiteral && this.#hasBothBooleans(type))
          this.#lines.add(`${path}: boolean`);
        else this.#refer(path + this.#tagOf(member, type), member);
      }
    } else if (type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection)) {
      this.#open.set(type, path);
      this.#object(path, type);
      this.#open.delete(type);
    } else {
      this.#lines.add(`${path}: ${this.#checker.typeToString(type)}`);
    }
  }

  #object(path: string, type: ts.Type): void {
    const checker = this.#checker;
    const symbol = type.getSymbol();
    if (symbol && symbol.name !== "__type" && this.#isBuiltIn(symbol)) {
      const given = checker.getTypeArguments(type as ts.TypeReference);
      const shown = symbol.name.endsWith("Map") ? given : given.slice(0, 1);
      if (shown.length === 0) this.#lines.add(`${path}: ${symbol.name}`);
      for (const each of shown)
        this.#refer(path + (checker.isArrayType(type) ? "[]" : `<${symbol.name}>`), each);
      return;
    }
    if (checker.isTupleType(type)) {
      for (const [at, each] of checker.getTypeArguments(type as ts.TypeReference).entries())
        this.#refer(`${path}[${at}]`, each);
      return;
    }
    for (const signature of type.getCallSignatures()) this.#signature(path, signature);
    for (const index of checker.getIndexInfosOfType(type)) this.#refer(`${path}[key]`, index.type);
    for (const property of type.getProperties()) {
      if (this.#isBuiltIn(property) || isPrivate(property)) continue;
      const name = property.name.replace(/^__@(\w+)@\d+$/, "Symbol.$1");
      const mark = property.flags & ts.SymbolFlags.Optional ? "?" : "";
      this.#refer(`${path}.${name}${mark}`, checker.getTypeOfSymbol(property));
    }
  }

  #signature(path: string, signature: ts.Signature): void {
    const checker = this.#checker;
    for (const [at, parameter] of signature.getParameters().entries()) {
      const isOptional = checker.isOptionalParameter(
        parameter.valueDeclaration as ts.ParameterDeclaration,
      );
      this.#refer(`${path}(${at + 1})${isOptional ? "?" : ""}`, checker.getTypeOfSymbol(parameter));
    }
    this.#refer(`${path}()`, signature.getReturnType());
  }

  #tagOf(member: ts.Type, union: ts.UnionType): string {
    if (union.types.filter((each) => each.getProperties().length > 0).length < 2) return "";
    for (const key of TAGS) {
      const property = member.getProperty(key);
      const type = property && this.#checker.getTypeOfSymbol(property);
      if (type?.isStringLiteral()) return `{${type.value}}`;
    }
    return "";
  }

  #hasBothBooleans({ types }: ts.UnionType): boolean {
    return types.filter(({ flags }) => flags & ts.TypeFlags.BooleanLiteral).length === 2;
  }

  /** Declared by the language or by Node. */
  #isBuiltIn({ declarations = [] }: ts.Symbol): boolean {
    return declarations.some((declaration) => {
      const file = declaration.getSourceFile();
      return this.program.isSourceFileDefaultLibrary(file) || file.fileName.includes("/@types/");
    });
  }
}

function isPrivate({ name, valueDeclaration }: ts.Symbol): boolean {
  const flags = valueDeclaration ? ts.getCombinedModifierFlags(valueDeclaration) : 0;
  return name.startsWith("#") || (flags & ts.ModifierFlags.NonPublicAccessibilityModifier) !== 0;
}
