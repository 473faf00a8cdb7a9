//! Victory by continuous threats: depth-first proof-number search (df-pn) over a graph of positions.
//!
//! A threat is a four, or any move after which the attacker would have a win by fours if the defender passed.
//! Stones are only ever added, so the graph has no cycles and a position's result does not depend on the way there.

use std::collections::HashMap;
use std::ops::Range;

use super::vcf::{ByKey, Vcf, drop_needless_fours};
use crate::rules::Color;
use crate::search::budget::{Budget, NodeCounter, OutOfBudget};
use crate::search::ordering::MoveOrdering;
use crate::search::position::Position;
use crate::search::position::cell::{CELLS, Cell};
use crate::search::position::shape::Shape;
use crate::search::position::threat::Threat;

const INFINITY: u32 = u32::MAX;
/// Give up when the graph has this many moves, which takes at most about 250 MB.
const MAX_EDGES: usize = 3_500_000;

/// Estimates of the work left to prove that the side to move gets its way (wins as the attacker, or holds as the
/// defender), and to disprove it. They are the phi and delta of df-pn.
#[derive(Clone, Copy, PartialEq, Eq)]
struct ProofNumbers {
    proof: u32,
    disproof: u32,
}

impl ProofNumbers {
    const PROVED: Self = Self { proof: 0, disproof: INFINITY };
    const DISPROVED: Self = Self { proof: INFINITY, disproof: 0 };
}

struct Node {
    numbers: ProofNumbers,
    /// Its moves, once they have been listed.
    edges: Option<Range<u32>>,
    /// In a won position, how many more moves the attacker needs, not counting blocks of counter-fours.
    length: u16,
}

#[derive(Clone, Copy)]
struct Edge {
    cell: Cell,
    node: u32,
}

/// Which moves are tested for being threats.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Candidates {
    /// Those that make a three of any kind. Most wins need no others.
    Threes,
    /// Every point, which is needed to prove that there is no win.
    All,
}

#[derive(Default)]
pub(crate) struct Graph {
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    by_key: HashMap<u64, u32, ByKey>,
}

pub(crate) struct Vct<'a> {
    graph: &'a mut Graph,
    vcf: &'a mut Vcf,
    counter: &'a mut NodeCounter,
    attacker: Color,
    candidates: Candidates,
}

impl<'a> Vct<'a> {
    pub fn new(
        graph: &'a mut Graph,
        vcf: &'a mut Vcf,
        counter: &'a mut NodeCounter,
        attacker: Color,
    ) -> Self {
        Self { graph, vcf, counter, attacker, candidates: Candidates::Threes }
    }

    /// A win for the attacker, who is to move, played out against the longest defence found.
    pub fn solve(&mut self, position: &mut Position) -> Result<Option<Vec<Cell>>, OutOfBudget> {
        for candidates in [Candidates::Threes, Candidates::All] {
            self.candidates = candidates;
            self.graph.nodes.clear();
            self.graph.edges.clear();
            self.graph.by_key.clear();
            let root = self.node(position, ProofNumbers { proof: 1, disproof: 1 });
            self.search(position, root, ProofNumbers { proof: INFINITY, disproof: INFINITY })?;
            if self.numbers(root) == ProofNumbers::PROVED {
                return self.line(position, root).map(Some);
            }
        }
        Ok(None)
    }

    fn numbers(&self, node: u32) -> ProofNumbers {
        self.graph.nodes[node as usize].numbers
    }

    fn edges(&self, node: u32) -> &[Edge] {
        let range = self.graph.nodes[node as usize].edges.clone().unwrap_or_default();
        &self.graph.edges[range.start as usize..range.end as usize]
    }

    fn node(&mut self, position: &Position, numbers: ProofNumbers) -> u32 {
        let Graph { nodes, by_key, .. } = self.graph;
        *by_key.entry(position.key()).or_insert_with(|| {
            nodes.push(Node { numbers, edges: None, length: 0 });
            nodes.len() as u32 - 1
        })
    }

    /// Works on a node until one of its numbers reaches its threshold.
    fn search(
        &mut self,
        position: &mut Position,
        node: u32,
        threshold: ProofNumbers,
    ) -> Result<(), OutOfBudget> {
        self.counter.tick()?;
        if self.graph.nodes[node as usize].edges.is_none() && self.expand(position, node)? {
            return Ok(());
        }
        loop {
            let (numbers, best, second_best) = self.select_child(node);
            self.graph.nodes[node as usize].numbers = numbers;
            let Some(best) =
                best.filter(|_| numbers.proof < threshold.proof && numbers.disproof < threshold.disproof)
            else {
                self.store_win_length(position, node);
                return Ok(());
            };
            let threshold = ProofNumbers {
                proof: (threshold.disproof - numbers.disproof).saturating_add(self.numbers(best.node).proof),
                // The 1 + epsilon trick: going a quarter past the second best saves switching back and forth.
                disproof: threshold.proof.min(second_best.saturating_add(second_best / 4 + 1)),
            };
            position.after(best.cell, |next| self.search(next, best.node, threshold))?;
        }
    }

    /// A node's numbers from its children's, the most proving child, and the disproof number of the second best.
    fn select_child(&self, node: u32) -> (ProofNumbers, Option<Edge>, u32) {
        let (mut numbers, mut best, mut second_best) = (ProofNumbers::DISPROVED, None, INFINITY);
        let mut unsolved = 0;
        for &edge in self.edges(node) {
            let reply = self.numbers(edge.node);
            if reply == ProofNumbers::DISPROVED {
                return (ProofNumbers::PROVED, None, INFINITY);
            }
            // Weak proof numbers: a sum would count positions many times, since threats can come in any order.
            numbers.disproof = numbers.disproof.max(reply.proof);
            unsolved += u32::from(reply != ProofNumbers::PROVED);
            if reply.disproof < numbers.proof {
                (second_best, numbers.proof, best) = (numbers.proof, reply.disproof, Some(edge));
            } else {
                second_best = second_best.min(reply.disproof);
            }
        }
        numbers.disproof += unsolved.saturating_sub(1);
        (numbers, best, second_best)
    }

    /// Lists a node's moves, and says whether it was settled without them.
    fn expand(&mut self, position: &mut Position, node: u32) -> Result<bool, OutOfBudget> {
        let first = self.graph.edges.len();
        if first >= MAX_EDGES {
            return Err(OutOfBudget);
        }
        // A win by fours settles it for either side.
        let settled = self.vcf.wins(position, self.counter)?;
        if settled {
            self.graph.nodes[node as usize].numbers = ProofNumbers::PROVED;
            self.graph.nodes[node as usize].length = self.vcf.line().count().div_ceil(2) as u16;
        } else if position.turn() == self.attacker {
            self.list_threats(position)?;
        } else {
            self.list_defences(position)?;
        }
        self.graph.nodes[node as usize].edges = Some(first as u32..self.graph.edges.len() as u32);
        Ok(settled)
    }

    fn list_threats(&mut self, position: &mut Position) -> Result<(), OutOfBudget> {
        let attacker = self.attacker;
        let mut moves: Vec<Cell> = if position.faces_four() {
            position.blocks().collect()
        } else {
            let makes_three =
                |cell| position.shapes(cell, attacker).iter().any(|&shape| shape >= Shape::Three);
            position
                .empty_points()
                .filter(|&cell| self.candidates == Candidates::All || makes_three(cell))
                .collect()
        };
        moves.retain(|&cell| !position.is_foul(cell, attacker));
        sort_by_rank(&mut moves, position);
        for (index, cell) in moves.into_iter().enumerate() {
            self.counter.tick()?;
            position.after(cell, |next| {
                if self.graph.by_key.contains_key(&next.key()) || self.threatens(next)? {
                    let node = self.node(next, ProofNumbers { proof: 1, disproof: 2 + index as u32 / 2 });
                    self.graph.edges.push(Edge { cell, node });
                }
                Ok(())
            })?;
        }
        Ok(())
    }

    /// Whether the attacker would win by fours if the defender passed.
    fn threatens(&mut self, position: &mut Position) -> Result<bool, OutOfBudget> {
        position.pass();
        let wins = self.vcf.wins(position, self.counter);
        position.pass();
        wins
    }

    fn list_defences(&mut self, position: &mut Position) -> Result<(), OutOfBudget> {
        let defender = position.turn();
        let mut moves: Vec<Cell> = if position.faces_four() {
            position.blocks().collect()
        } else {
            self.possible_defences(position)?
        };
        moves.retain(|&cell| !position.is_foul(cell, defender));
        sort_by_rank(&mut moves, position);
        for cell in moves {
            self.counter.tick()?;
            position.after(cell, |next| {
                let node = self.node(next, ProofNumbers { proof: 1, disproof: 1 });
                self.graph.edges.push(Edge { cell, node });
            });
        }
        Ok(())
    }

    /// Every point that might stop the threatened win by fours; after any other, that very line still wins.
    ///
    /// A stone stops a line by standing in it, or by making a four, alone or with the line's forced blocks.
    /// Where a foul or a caro block is involved a distant stone can matter, so every point is tried.
    fn possible_defences(&mut self, position: &mut Position) -> Result<Vec<Cell>, OutOfBudget> {
        let defender = position.turn();
        self.threatens(position)?;
        let mut line: Vec<Cell> = self.vcf.line().collect();
        position.pass();
        drop_needless_fours(position, &mut line);
        let mut matters = [false; CELLS];
        let mut all_matter = position.is_caro();
        for &cell in &line {
            matters[cell.index()] = true;
            all_matter |= position.makes(cell, position.turn(), Threat::PossibleFoul);
            if position.turn() == self.attacker {
                // A point that is forbidden now may not be once another stone is in place.
                for threat in [Threat::Five, Threat::Four, Threat::Foul] {
                    position.points(defender, threat).for_each(|four| matters[four.index()] = true);
                }
            }
            position.play(cell);
        }
        line.iter().for_each(|_| position.undo());
        position.pass();
        Ok(position.empty_points().filter(|cell| all_matter || matters[cell.index()]).collect())
    }

    /// The move to show in a won position: the attacker's quickest, or the defender's longest.
    fn main_move(&self, position: &Position, node: u32) -> Option<(Edge, u16)> {
        let edges = self.edges(node).iter().map(|&edge| (edge, self.graph.nodes[edge.node as usize].length));
        if position.turn() == self.attacker {
            let wins = edges.filter(|(edge, _)| self.numbers(edge.node) == ProofNumbers::DISPROVED);
            let own_move = u16::from(!position.faces_four());
            wins.map(|(edge, length)| (edge, length + own_move)).min_by_key(|&(_, length)| length)
        } else {
            let is_four = |edge: Edge| position.makes(edge.cell, position.turn(), Threat::Four);
            edges.rev().max_by_key(|&(edge, length)| (length, !is_four(edge)))
        }
    }

    /// Stores the length of the win, if the node is won for the attacker.
    fn store_win_length(&mut self, position: &Position, node: u32) {
        let won =
            if position.turn() == self.attacker { ProofNumbers::PROVED } else { ProofNumbers::DISPROVED };
        if self.numbers(node) == won {
            self.graph.nodes[node as usize].length =
                self.main_move(position, node).map_or(1, |(_, length)| length);
        }
    }

    /// The main line of the proof. The win is proved by now, so this ignores the budget.
    fn line(&mut self, position: &mut Position, mut node: u32) -> Result<Vec<Cell>, OutOfBudget> {
        let mut line = Vec::new();
        while let Some((edge, _)) = self.main_move(position, node) {
            line.push(edge.cell);
            position.play(edge.cell);
            node = edge.node;
        }
        let defender = self.attacker.opponent();
        if position.turn() == defender {
            let last_defence = self.last_defence(position);
            line.extend(last_defence);
            match last_defence {
                Some(cell) if !position.is_foul(cell, defender) => position.play(cell),
                _ => return Ok(line),
            }
        }
        self.vcf.wins(position, &mut NodeCounter::start(&Budget::new(None, None)))?;
        let mut fours = self.vcf.line().collect();
        drop_needless_fours(position, &mut fours);
        line.append(&mut fours);
        Ok(line)
    }

    /// The move to show for a defender who cannot stop the threat. Against a four, it is a block.
    fn last_defence(&self, position: &Position) -> Option<Cell> {
        let rank = MoveOrdering::of(position.rule()).ranker(position);
        position.empty_points().max_by_key(|&cell| {
            let blocks = position.makes(cell, self.attacker, Threat::Five);
            (blocks, !position.is_foul(cell, position.turn()), rank(cell))
        })
    }
}

/// Puts the most promising move first.
fn sort_by_rank(moves: &mut [Cell], position: &Position) {
    let rank = MoveOrdering::of(position.rule()).ranker(position);
    moves.sort_by_key(|&cell| -rank(cell));
}
