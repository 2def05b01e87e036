import { Graph, layout } from "@dagrejs/dagre";
import type { PlacedStage } from "./stages.ts";

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  id: string;
  width: number;
  height: number;
  /** The start and the end have none. */
  stage?: PlacedStage;
}

export interface Arrow {
  id: string;
  source: string;
  target: string;
  kind: "next" | "choice" | "loop" | "denial";
  points: Point[];
}

const STAGE_SIZE = { width: 184, height: 78 };
const TERMINAL_SIZE = { width: 48, height: 24 };

export function layOut(stages: PlacedStage[]): { boxes: Box[]; arrows: Arrow[]; height: number } {
  // Places stand in for names, which could be anything, `constructor` included.
  const places = new Map(stages.map(({ name }, index) => [name, index]));
  const idOf = (name: string): string => (places.has(name) ? `stage-${places.get(name)}` : "end");
  const links: Omit<Arrow, "id" | "points">[] = [{ source: "start", target: "stage-0", kind: "next" }];
  for (const [index, { name, definition, next }] of stages.entries()) {
    const targets = definition.parallel?.map((branch) => branch.name) ?? next;
    const forward = !definition.parallel && next.length > 1 ? "choice" : "next";
    for (const target of targets) {
      const back = (places.get(target) ?? stages.length) <= index;
      links.push({ source: idOf(name), target: idOf(target), kind: back ? "loop" : forward });
    }
    const denied = typeof definition.hold === "object" ? definition.hold.on_deny : undefined;
    if (denied !== undefined) links.push({ source: idOf(name), target: idOf(denied), kind: "denial" });
  }
  const nodes = [
    { id: "start", ...TERMINAL_SIZE },
    ...stages.map((stage) => ({ id: idOf(stage.name), stage, ...STAGE_SIZE })),
    ...(links.some(({ target }) => target === "end") ? [{ id: "end", ...TERMINAL_SIZE }] : []),
  ];

  const graph = new Graph({ multigraph: true });
  graph.setGraph({ rankdir: "LR", ranksep: 44, nodesep: 24, edgesep: 28 });
  for (const { id, width, height } of nodes) graph.setNode(id, { width, height });
  const between = links.filter(({ source, target }) => source !== target);
  // Named by their kind, a denial and a next that lead to the same stage are drawn apart.
  for (const { source, target, kind } of between)
    graph.setEdge(source, target, { weight: kind === "loop" || kind === "denial" ? 1 : 4 }, kind);
  layout(graph);

  const boxes = nodes.map((node) => {
    const { x, y } = graph.node(node.id) as Point;
    return { ...node, x: x - node.width / 2, y: y - node.height / 2 };
  });
  const arrows = links.map((link, index) => ({
    ...link,
    id: `arrow-${index}`,
    points:
      link.source === link.target
        ? around(graph.node(link.source) as Point)
        : (graph.edge(link.source, link.target, link.kind).points as Point[]),
  }));
  return { boxes, arrows, height: graph.graph().height ?? 0 };
}

function around({ x, y }: Point): Point[] {
  const top = y - STAGE_SIZE.height / 2;
  return [
    { x: x + 24, y: top },
    { x: x + 24, y: top - 20 },
    { x: x - 24, y: top - 20 },
    { x: x - 24, y: top },
  ];
}

/** An SVG path that rounds each bend. */
export function pathThrough(points: Point[]): string {
  return points
    .map(({ x, y }, index) => {
      const following = points[index + 1];
      if (index === 0) return `M${x},${y}`;
      if (!following) return `L${x},${y}`;
      return `Q${x},${y} ${(x + following.x) / 2},${(y + following.y) / 2}`;
    })
    .join(" ");
}
