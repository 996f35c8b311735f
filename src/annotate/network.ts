import type { Graph, Network, Value } from '../network/graph.js';
import * as layer from '../network/layers.js';
import { crossEntropy } from '../network/losses.js';
import * as sequence from '../network/sequences.js';
import { FEATURES_PER_WORD } from './word-features.js';

export const DISTANCE_BUCKETS = 24;

/** What decides the network's shape. */
export interface Dimensions {
  width: number;
  featureRows: number;
  vectorWidth: number;
  tags: number;
  morphologies: number;
  relations: number;
  names: number;
}

const EMBEDDING_WIDTH = 64;
const KEY_WIDTH = 48;
const BARRIER_WIDTH = 16;
const LABEL_WIDTH = 96;
const DROPOUT = 0.1;
const PLAN = ['neighbours', 'neighbours', 'tree', 'neighbours', 'tree', 'neighbours', 'tree'];
/** The early guesses at the tree count for less than the last. */
const DRAFT_LOSS = 0.4;

/** The layers, over one batch of sentences. Row 0 of each sentence stands for the root. */
class Layers {
  private readonly padding: Value;
  private readonly sentences: sequence.Sequences;

  constructor(private readonly graph: Graph) {
    this.padding = graph.floats('padding', -1);
    this.sentences = new sequence.Sequences(graph, this.padding);
  }

  embed({ featureRows, vectorWidth, width }: Dimensions): Value {
    const { graph } = this;
    const features = graph.indices('features', FEATURES_PER_WORD);
    const table = layer.embeddingTable(graph, 'features', features, featureRows, EMBEDDING_WIDTH);
    const learned = layer.normalise(graph, layer.gatherSum(graph, table, features));
    const both = layer.concatenate(graph, learned, graph.floats('vectors', vectorWidth));
    return layer.linear(graph, 'input', layer.dropout(graph, both, DROPOUT * 1.5), width);
  }

  hidden(name: string, x: Value, width: number, onto?: Value): Value {
    const { graph } = this;
    const sums = layer.linear(graph, name, x, width, { onto });
    return layer.dropout(graph, layer.relu(graph, sums), DROPOUT);
  }

  /** Mixes each word with the words on either side. */
  readNeighbours(name: string, x: Value): Value {
    const { graph } = this;
    const inverse = () => graph.indices('neighbourCells', 3);
    const normal = layer.normalise(graph, x);
    const context = sequence.window(graph, normal, graph.indices('neighbours', 3), inverse);
    return layer.add(graph, x, this.hidden(name, context, x.width));
  }

  /** Scores each word as each other's head: by content, by distance and by what lies between. */
  scoreHeads(name: string, x: Value): Value {
    const { graph } = this;
    const project = (part: string, width: number, gain = 0.3) =>
      layer.linear(graph, `${name}.${part}`, x, width, { gain });
    const compare = (part: string, width: number) =>
      this.sentences.compare(project(`${part}Query`, width), project(`${part}Key`, width));
    const distances = graph.indices('distances', -1);
    const byDistance = sequence.pickColumns(
      graph,
      project('distance', DISTANCE_BUCKETS),
      distances,
    );
    const lowered = layer.add(graph, compare('barrier', BARRIER_WIDTH), {
      name: graph.scalar(-2),
      width: 1,
      learned: false,
    });
    const [after, before] = [graph.floats('after', -1), graph.floats('before', -1)];
    const barriers = sequence.sumBetween(graph, sequence.sigmoid(graph, lowered), after, before);
    const penalty = layer.scale(graph, barriers, -2);
    return layer.add(graph, compare('content', KEY_WIDTH), byDistance, penalty, this.padding);
  }

  /** Drafts a tree, and mixes each word with its likely head and its likely dependants. */
  readTree(name: string, x: Value): { x: Value; heads: Value } {
    const { graph, sentences } = this;
    const normal = layer.normalise(graph, x);
    const heads = this.scoreHeads(name, normal);
    const shares = sequence.softmax(graph, heads);
    const message = layer.relu(graph, layer.linear(graph, `${name}.up`, normal, x.width / 2));
    const dependants = sentences.receive(shares, message);
    const head = sentences.collect(shares, layer.concatenate(graph, normal, dependants));
    const family = layer.concatenate(graph, normal, head, dependants);
    return { x: layer.add(graph, x, this.hidden(name, family, x.width)), heads };
  }
}

/** One network for tags, morphology, names, heads and relations. */
export function annotatorNetwork(dimensions: Dimensions): Network {
  return {
    outputs(graph) {
      const training = graph.random !== undefined;
      const layers = new Layers(graph);
      const drafts: Record<string, Value> = {};
      let x = layers.embed(dimensions);
      PLAN.forEach((kind, i) => {
        if (kind === 'neighbours') x = layers.readNeighbours(`layer${i}`, x);
        else ({ x, heads: drafts[`draft${i}`] } = layers.readTree(`layer${i}`, x));
      });
      x = layer.normalise(graph, x);

      const heads = layers.scoreHeads('heads', x);
      const headRows = training
        ? graph.indices('headRows')
        : sequence.bestRows(graph, heads, graph.indices('rootRows'));
      const pair = layer.concatenate(graph, x, layer.gather(graph, x, headRows));
      const arc = layers.hidden('arc', pair, LABEL_WIDTH);
      // Automatic tags follow conventions of their own, which this input lets the network set apart.
      const source = layer.concatenate(graph, x, graph.floats('automatic', 1));
      const word = layers.hidden('word', source, LABEL_WIDTH);
      return {
        ...(training ? drafts : {}),
        heads,
        relations: layer.linear(graph, 'relations', arc, dimensions.relations),
        tags: layer.linear(graph, 'tags', word, dimensions.tags),
        morphologies: layer.linear(graph, 'morphologies', word, dimensions.morphologies),
        names: layer.linear(graph, 'names', x, dimensions.names),
      };
    },
    losses: (graph, outputs) =>
      Object.entries(outputs).map(([name, scores]) => {
        const draft = name.startsWith('draft');
        const loss = crossEntropy(graph, scores, graph.indices(`wanted/${draft ? 'heads' : name}`));
        return draft ? layer.scale(graph, loss, DRAFT_LOSS) : loss;
      }),
  };
}
