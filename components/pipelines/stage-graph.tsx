import "@xyflow/react/dist/base.css";
import {
  BaseEdge,
  type Edge,
  type EdgeProps,
  Handle,
  MarkerType,
  type Node,
  type NodeProps,
  Panel,
  Position,
  ReactFlow,
  useReactFlow,
} from "@xyflow/react";
import { clsx } from "clsx";
import { Maximize, Minus, Plus } from "lucide-react";
import { createContext, type ReactNode, use, useEffect, useMemo } from "react";
import { Button } from "@/components/ui/button.tsx";
import { type Arrow, type Box, layOut, pathThrough } from "./layout.ts";
import { StageFacts, type StagesProps } from "./stage-facts.tsx";

const ARROWS: Record<Arrow["kind"], { label: string; stroke: string; strokeDasharray?: string }> = {
  next: { label: "Always", stroke: "var(--color-faint)" },
  choice: { label: "Choice", stroke: "var(--color-faint)", strokeDasharray: "5 4" },
  loop: { label: "Loop", stroke: "var(--color-accent)", strokeDasharray: "2 3" },
  denial: { label: "If denied", stroke: "var(--color-bad)", strokeDasharray: "8 3 2 3" },
};
/** A long pipeline is panned rather than shrunk past reading. */
const FIT = { padding: "20px", minZoom: 0.65, maxZoom: 1 } as const;
const NODE_TYPES = { box: BoxNode };
const EDGE_TYPES = { arrow: ArrowEdge };

// Counts reach the nodes this way, so that a refresh leaves the layout and the viewport alone.
const Live = createContext<StagesProps | null>(null);

export default function StageGraph(props: StagesProps): ReactNode {
  const { boxes, arrows, height } = useMemo(() => layOut(props.stages), [props.stages]);
  const nodes = useMemo(() => boxes.map(toNode), [boxes]);
  const edges = useMemo(() => arrows.map(toEdge), [arrows]);
  return (
    <section
      aria-label="Stage graph"
      className="overflow-hidden rounded-lg border bg-sunken"
      style={{ height: Math.min(Math.max(height + 110, 240), 520) }}
    >
      <Live value={props}>
        <ReactFlow
          style={{ background: "transparent" }}
          nodes={nodes}
          edges={edges}
          nodeTypes={NODE_TYPES}
          edgeTypes={EDGE_TYPES}
          fitView
          fitViewOptions={FIT}
          minZoom={0.1}
          nodesDraggable={false}
          nodesConnectable={false}
          nodesFocusable={false}
          edgesFocusable={false}
          elementsSelectable={false}
          zoomOnScroll={false}
          zoomOnDoubleClick={false}
          preventScrolling={false}
          panActivationKeyCode={null}
          proOptions={{ hideAttribution: true }}
        >
          <Panel position="bottom-left" className="flex gap-4 text-faint text-xs">
            {Object.values(ARROWS).map(({ label, ...line }) => (
              <span key={label} className="flex items-center gap-1.5">
                <svg aria-hidden="true" width="22" height="2">
                  <path d="M0,1 H22" strokeWidth="1.5" style={line} />
                </svg>
                {label}
              </span>
            ))}
          </Panel>
          <Zoom />
        </ReactFlow>
      </Live>
    </section>
  );
}

function toNode(box: Box): Node<{ box: Box }> {
  const { id, x, y, width, height } = box;
  return { id, type: "box", position: { x, y }, width, height, data: { box }, style: { pointerEvents: "all" } };
}

function toEdge(arrow: Arrow): Edge<{ arrow: Arrow }> {
  const { id, source, target, kind } = arrow;
  const markerEnd = { type: MarkerType.ArrowClosed, color: ARROWS[kind].stroke, width: 14, height: 14 };
  return { id, source, target, type: "arrow", data: { arrow }, markerEnd, domAttributes: { "aria-hidden": true } };
}

function BoxNode({ data: { box } }: NodeProps<Node<{ box: Box }>>): ReactNode {
  const live = use(Live);
  const { stage } = box;
  return (
    <>
      <Handle type="target" position={Position.Left} className="invisible" />
      {stage ? (
        <button
          type="button"
          aria-pressed={live?.chosen === stage.name}
          onClick={() => live?.onChoose(stage.name)}
          className={clsx(
            "flex size-full flex-col justify-center rounded-lg border bg-raised px-2.5 text-left",
            live?.chosen === stage.name ? "border-accent ring-1 ring-accent" : "border-line-strong hover:bg-hover",
            stage.definition.parallel && "border-dashed",
          )}
        >
          <StageFacts stage={stage} traffic={live?.traffic.get(stage.name)} />
        </button>
      ) : (
        <span className="grid size-full place-items-center rounded-full border border-line-strong bg-surface text-muted text-xs capitalize">
          {box.id}
        </span>
      )}
      <Handle type="source" position={Position.Right} className="invisible" />
    </>
  );
}

function ArrowEdge({ data, markerEnd }: EdgeProps<Edge<{ arrow: Arrow }>>): ReactNode {
  if (!data) return null;
  const { label: _, ...line } = ARROWS[data.arrow.kind];
  return (
    <BaseEdge path={pathThrough(data.arrow.points)} markerEnd={markerEnd} style={{ ...line, strokeWidth: 1.25 }} />
  );
}

function Zoom(): ReactNode {
  const { zoomIn, zoomOut, fitView } = useReactFlow();
  useEffect(() => {
    const fit = (): void => void fitView(FIT);
    window.addEventListener("resize", fit);
    return () => window.removeEventListener("resize", fit);
  }, [fitView]);
  return (
    <Panel position="bottom-right" className="flex gap-1">
      <Button size="sm" icon={Minus} aria-label="Zoom out" onClick={() => zoomOut()} />
      <Button size="sm" icon={Plus} aria-label="Zoom in" onClick={() => zoomIn()} />
      <Button
        size="sm"
        icon={Maximize}
        aria-label="Show every stage"
        onClick={() => fitView({ ...FIT, minZoom: 0.1 })}
      />
    </Panel>
  );
}
