import { readFileSync } from "node:fs";
import { join } from "node:path";
import { API, type Checker, ModifierFlags, type Signature, SymbolFlags, type Type, TypeFlags } from "typescript/sync";
import { packageRoot } from "../../../server/package-root.ts";
import { type Direction, newPart, nullFact, type Part, partOf, presence } from "./part.ts";

/** The source behind each of package.json's exports, by the name that users import. */
export function todaysModules(): Record<string, string> {
  const { exports } = JSON.parse(readFileSync(join(packageRoot(), "package.json"), "utf8"));
  return Object.fromEntries(
    Object.entries<string>(exports)
      .filter(([, file]) => file.endsWith(".js"))
      .map(([path, file]) => [`holdshort${path.slice(1)}`, join(packageRoot(), file.replace(/dist\/(.+)js$/, "$1ts"))]),
  );
}

export function typeSurface(modules = todaysModules(), types = ["node"]): Part {
  const api = new API({ cwd: packageRoot() });
  try {
    const { compilerOptions } = JSON.parse(readFileSync(join(packageRoot(), "tsconfig.json"), "utf8"));
    const { options } = api.parseJsonConfigFileContent(
      { compilerOptions: { ...compilerOptions, types }, files: Object.values(modules) },
      { configDirectory: packageRoot() },
    );
    const program = api.createProgram(Object.values(modules), options);
    const { checker } = program.getProject();
    const describe = describer(checker);
    const root = newPart();
    for (const [name, file] of Object.entries(modules)) {
      const module = checker.getSymbolAtLocation(program.getSourceFile(file));
      const exported = partOf(root, name);
      for (const value of checker.getTypeOfSymbol(module).getProperties())
        describe(checker.getTypeOfSymbol(value), "out", partOf(exported, value.name));
      for (const symbol of checker.getExportsOfModule(module)) {
        const target = symbol.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
        if (target.flags & SymbolFlags.Type)
          describe(checker.getDeclaredTypeOfSymbol(target), "out", partOf(exported, `type ${symbol.name}`));
      }
    }
    return root;
  } finally {
    api.close();
  }
}

// Other packages' types are named but not listed, so that upgrading one does not look like a change of ours.
const isForeign = ({ declarations }) =>
  declarations.length > 0 && declarations.every(({ path }) => /node_modules|^bundled:/.test(path));

const isForeignClass = (type: Type) =>
  type.getSymbol()?.flags & (SymbolFlags.Class | SymbolFlags.Interface) && isForeign(type.getSymbol());

const isHidden = ({ name, valueDeclaration }) =>
  /^(__)?#|^prototype$/.test(name) ||
  valueDeclaration?.resolve()?.modifierFlags & ModifierFlags.NonPublicAccessibilityModifier;

function describer(checker: Checker) {
  const objects = new Map<string, Part>();
  const isInternal = (member) =>
    member.flags & SymbolFlags.Method && member.getJsDocTags(checker).some(({ name }) => name === "internal");

  function describe(type: Type, direction: Direction, part: Part): void {
    const describeArguments = (types: readonly Type[]) => {
      for (const [index, one] of types.entries()) describe(one, direction, partOf(part, `<${index + 1}>`));
    };
    if (type.isIntersectionType() && type.getTypes().every((one) => one.isObjectType())) {
      addObject(type, direction, part);
      for (const one of type.getTypes()) if (isForeignClass(one)) describe(one, direction, part);
    } else if (type.isUnionType() || type.isIntersectionType()) {
      for (const one of type.getTypes()) describe(one, direction, part);
    } else if (type.flags & TypeFlags.Null) part.facts.add(nullFact(direction));
    else if (type.flags & TypeFlags.Undefined) part.facts.add(direction === "in" ? "undefined" : "may be undefined");
    else if (type.isIntrinsicType() || type.isLiteralType()) part.facts.add(checker.typeToString(type));
    else if (type.isObjectType()) {
      if (type.isTypeReference() && (type.isTupleType() || checker.isArrayType(type))) {
        part.parts.set(
          "[]",
          once(type, direction, (items) => {
            for (const item of checker.getTypeArguments(type)) describe(item, direction, items);
          }),
        );
        return;
      }
      // A generic type is listed once, as declared: a method may return ever new instances of it.
      const declared = type.isTypeReference() ? type.getTarget() : type;
      if (type.isTypeReference() && declared.id !== type.id)
        describeArguments(checker.getTypeArguments(type).slice(0, declared.getTypeParameters().length));
      if (isForeignClass(type)) part.facts.add(type.getSymbol().name);
      else addObject(declared, direction, part);
    } else if (type.isTypeParameter()) {
      const choices = type.getConstraint();
      if (choices?.isUnionType()) describe(choices, direction, part);
    } else {
      // A type that waits for its parameters, such as Read<Session, Mode>, is known by what it is made from.
      describeArguments(type.getAliasTypeArguments());
    }
  }

  function once(type: Type, direction: Direction, fill: (part: Part) => void): Part {
    const key = `${direction} ${type.id}`;
    if (!objects.has(key)) fill(objects.set(key, newPart()).get(key));
    return objects.get(key);
  }

  function addObject(type: Type, direction: Direction, parent: Part): void {
    const part = once(type, direction, (members) => describeMembers(type, direction, members));
    const tag = ["kind", "op", "type"]
      .map((name) => type.getProperty(name))
      .map((property) => property && checker.getTypeOfSymbol(property))
      .find((value) => value?.isStringLiteralType());
    let label = tag ? `{${checker.typeToString(tag)}}` : "{}";
    while (parent.parts.has(label) && parent.parts.get(label) !== part) label += "'";
    parent.parts.set(label, part);
  }

  function describeMembers(type: Type, direction: Direction, part: Part): void {
    for (const member of type.getProperties()) {
      if (isForeign(member) || isHidden(member) || isInternal(member)) continue;
      // The name of a symbol-keyed member ends in a number that changes from run to run.
      const name = member.name.replace(/@\d+$/, "");
      if (!(member.flags & SymbolFlags.Optional)) part.facts.add(presence(direction, name));
      describe(checker.getTypeOfSymbol(member), direction, partOf(part, name));
    }
    for (const { valueType } of type.getIndexInfos()) describe(valueType, direction, partOf(part, "*"));
    const signatures = { call: type.getCallSignatures(), new: type.getConstructSignatures() };
    for (const [kind, overloads] of Object.entries(signatures)) {
      for (const [index, one] of overloads.entries())
        describeCall(one, direction, partOf(part, `${kind} ${index + 1}`));
    }
  }

  function describeCall(signature: Signature, direction: Direction, part: Part): void {
    const opposite = direction === "in" ? "out" : "in";
    for (const [index, parameter] of signature.getParameters().entries()) {
      const name = `parameter ${index + 1}`;
      const { questionToken, initializer, dotDotDotToken } = parameter.valueDeclaration?.resolve() ?? {};
      if (!(questionToken || initializer || dotDotDotToken)) part.facts.add(presence(opposite, name));
      describe(checker.getTypeOfSymbol(parameter), opposite, partOf(part, name));
    }
    describe(checker.getReturnTypeOfSignature(signature), direction, partOf(part, "returns"));
  }

  return describe;
}
