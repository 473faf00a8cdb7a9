//! Victory by continuous threats: depth-first proof-number search over a graph of positions.
//!
//! A threat is a four, or any move after which the attacker would have a win by fours if the defender passed.
//! Stones are only ever added, so the graph has no cycles and a position's result does not depend on the way there.

use std::collections::HashMap;
use std::ops::Range;

use super::vcf::{ByKey, Vcf, trim};
use crate::rules::Color;
use crate::search::budget::{Meter, Spent};
use crate::search::position::Position;
use crate::search::position::cell::{CELLS, Cell};
use crate::search::position::patterns::Threat;
use crate::search::position::shape::Shape;

const NEVER: u32 = u32::MAX;
/// With this many moves in the graph, some 250 MB at most, the answer is unknown.
const MOST_EDGES: usize = 3_500_000;

/// Estimates of the work left to show that the side to move succeeds, and that it fails.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Effort {
    succeed: u32,
    fail: u32,
}

impl Effort {
    const SUCCEEDED: Self = Self { succeed: 0, fail: NEVER };
    const FAILED: Self = Self { succeed: NEVER, fail: 0 };
}

struct Node {
    effort: Effort,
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
enum Breadth {
    /// Those that make a three of any kind. Most wins need no others.
    Threes,
    /// Every point, as it takes to prove that there is no win.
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
    meter: &'a mut Meter,
    attacker: Color,
    breadth: Breadth,
}

impl<'a> Vct<'a> {
    pub fn new(graph: &'a mut Graph, vcf: &'a mut Vcf, meter: &'a mut Meter, attacker: Color) -> Self {
        Self { graph, vcf, meter, attacker, breadth: Breadth::Threes }
    }

    /// A win for the attacker, who is to move, played out against the longest defence found.
    pub fn solve(&mut self, position: &mut Position) -> Result<Option<Vec<Cell>>, Spent> {
        for breadth in [Breadth::Threes, Breadth::All] {
            self.breadth = breadth;
            self.graph.nodes.clear();
            self.graph.edges.clear();
            self.graph.by_key.clear();
            let root = self.node(position, Effort { succeed: 1, fail: 1 });
            self.search(position, root, Effort { succeed: NEVER, fail: NEVER })?;
            if self.effort(root) == Effort::SUCCEEDED {
                return self.line(position, root).map(Some);
            }
        }
        Ok(None)
    }

    fn effort(&self, node: u32) -> Effort {
        self.graph.nodes[node as usize].effort
    }

    fn edges(&self, node: u32) -> &[Edge] {
        let range = self.graph.nodes[node as usize].edges.clone().unwrap_or_default();
        &self.graph.edges[range.start as usize..range.end as usize]
    }

    fn node(&mut self, position: &Position, effort: Effort) -> u32 {
        let Graph { nodes, by_key, .. } = self.graph;
        *by_key.entry(position.key()).or_insert_with(|| {
            nodes.push(Node { effort, edges: None, length: 0 });
            nodes.len() as u32 - 1
        })
    }

    /// Works on a node until one of its efforts reaches the limit.
    fn search(&mut self, position: &mut Position, node: u32, limit: Effort) -> Result<(), Spent> {
        self.meter.tick()?;
        if self.graph.nodes[node as usize].edges.is_none() && self.expand(position, node)? {
            return Ok(());
        }
        loop {
            let (effort, best, runner_up) = self.weigh(node);
            self.graph.nodes[node as usize].effort = effort;
            let Some(best) = best.filter(|_| effort.succeed < limit.succeed && effort.fail < limit.fail)
            else {
                self.measure(position, node);
                return Ok(());
            };
            let limit = Effort {
                succeed: (limit.fail - effort.fail).saturating_add(self.effort(best.node).succeed),
                // Going a quarter past the runner-up saves switching back and forth.
                fail: limit.succeed.min(runner_up.saturating_add(runner_up / 4 + 1)),
            };
            position.after(best.cell, |next| self.search(next, best.node, limit))?;
        }
    }

    /// A node's effort from its moves', the most promising move, and the effort of the next best.
    fn weigh(&self, node: u32) -> (Effort, Option<Edge>, u32) {
        let (mut effort, mut best, mut runner_up) = (Effort::FAILED, None, NEVER);
        let mut open = 0;
        for &edge in self.edges(node) {
            let reply = self.effort(edge.node);
            if reply == Effort::FAILED {
                return (Effort::SUCCEEDED, None, NEVER);
            }
            // A sum would count positions many times over, since threats can be played in any order.
            effort.fail = effort.fail.max(reply.succeed);
            open += u32::from(reply != Effort::SUCCEEDED);
            if reply.fail < effort.succeed {
                (runner_up, effort.succeed, best) = (effort.succeed, reply.fail, Some(edge));
            } else {
                runner_up = runner_up.min(reply.fail);
            }
        }
        effort.fail += open.saturating_sub(1);
        (effort, best, runner_up)
    }

    /// Lists a node's moves, and says whether it was settled without them.
    fn expand(&mut self, position: &mut Position, node: u32) -> Result<bool, Spent> {
        let first = self.graph.edges.len();
        if first >= MOST_EDGES {
            return Err(Spent);
        }
        // A win by fours settles it for either side.
        let settled = self.vcf.wins(position, self.meter)?;
        if settled {
            self.graph.nodes[node as usize].effort = Effort::SUCCEEDED;
            self.graph.nodes[node as usize].length = self.vcf.line().count().div_ceil(2) as u16;
        } else if position.turn() == self.attacker {
            self.list_threats(position)?;
        } else {
            self.list_defences(position)?;
        }
        self.graph.nodes[node as usize].edges = Some(first as u32..self.graph.edges.len() as u32);
        Ok(settled)
    }

    fn list_threats(&mut self, position: &mut Position) -> Result<(), Spent> {
        let attacker = self.attacker;
        let mut moves: Vec<Cell> = if position.faces_four() {
            position.blocks().collect()
        } else {
            let makes_three =
                |cell| position.shapes(cell, attacker).iter().any(|&shape| shape >= Shape::Three);
            position
                .empty_points()
                .filter(|&cell| self.breadth == Breadth::All || makes_three(cell))
                .collect()
        };
        moves.retain(|&cell| !position.is_foul(cell, attacker));
        moves.sort_by_key(|&cell| -position.rank(cell));
        for (place, cell) in moves.into_iter().enumerate() {
            self.meter.tick()?;
            position.after(cell, |next| {
                if self.graph.by_key.contains_key(&next.key()) || self.threatens(next)? {
                    let node = self.node(next, Effort { succeed: 1, fail: 2 + place as u32 / 2 });
                    self.graph.edges.push(Edge { cell, node });
                }
                Ok(())
            })?;
        }
        Ok(())
    }

    /// Whether the attacker would win by fours if the defender passed.
    fn threatens(&mut self, position: &mut Position) -> Result<bool, Spent> {
        position.pass();
        let wins = self.vcf.wins(position, self.meter);
        position.pass();
        wins
    }

    fn list_defences(&mut self, position: &mut Position) -> Result<(), Spent> {
        let defender = position.turn();
        let mut moves: Vec<Cell> = if position.faces_four() {
            position.blocks().collect()
        } else {
            self.possible_defences(position)?
        };
        moves.retain(|&cell| !position.is_foul(cell, defender));
        moves.sort_by_key(|&cell| -position.rank(cell));
        for cell in moves {
            self.meter.tick()?;
            position.after(cell, |next| {
                let node = self.node(next, Effort { succeed: 1, fail: 1 });
                self.graph.edges.push(Edge { cell, node });
            });
        }
        Ok(())
    }

    /// Every point that might stop the threatened win by fours; after any other, that very line still wins.
    ///
    /// A stone stops a line by standing in it, or by making a four, alone or with the line's forced blocks.
    /// Where a foul or a boxed-in row has a say, a stone can matter from afar, and no point is left out.
    fn possible_defences(&mut self, position: &mut Position) -> Result<Vec<Cell>, Spent> {
        let defender = position.turn();
        self.threatens(position)?;
        let mut line: Vec<Cell> = self.vcf.line().collect();
        position.pass();
        trim(position, &mut line);
        let mut matters = [false; CELLS];
        let mut all_matter = position.boxes_in();
        for &cell in &line {
            matters[cell.index()] = true;
            all_matter |= position.makes(cell, position.turn(), Threat::Suspect);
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

    /// The move to show in a won position: the attacker's quickest, or the defender's most stubborn.
    fn main_move(&self, position: &Position, node: u32) -> Option<(Edge, u16)> {
        let edges = self.edges(node).iter().map(|&edge| (edge, self.graph.nodes[edge.node as usize].length));
        if position.turn() == self.attacker {
            let wins = edges.filter(|(edge, _)| self.effort(edge.node) == Effort::FAILED);
            let own_move = u16::from(!position.faces_four());
            wins.map(|(edge, length)| (edge, length + own_move)).min_by_key(|&(_, length)| length)
        } else {
            let is_four = |edge: Edge| position.makes(edge.cell, position.turn(), Threat::Four);
            edges.rev().max_by_key(|&(edge, length)| (length, !is_four(edge)))
        }
    }

    fn measure(&mut self, position: &Position, node: u32) {
        let won = if position.turn() == self.attacker { Effort::SUCCEEDED } else { Effort::FAILED };
        if self.effort(node) == won {
            self.graph.nodes[node as usize].length =
                self.main_move(position, node).map_or(1, |(_, length)| length);
        }
    }

    /// Plays the proof out. The win stands by now, so this is not held to the budget.
    fn line(&mut self, position: &mut Position, mut node: u32) -> Result<Vec<Cell>, Spent> {
        let mut line = Vec::new();
        while let Some((edge, _)) = self.main_move(position, node) {
            line.push(edge.cell);
            position.play(edge.cell);
            node = edge.node;
        }
        let defender = self.attacker.opponent();
        if position.turn() == defender {
            // No lawful move stops the threat, so any will do; against a four, it is a block.
            let in_vain = position.empty_points().max_by_key(|&cell| {
                let blocks = position.makes(cell, self.attacker, Threat::Five);
                (blocks, !position.is_foul(cell, defender), position.rank(cell))
            });
            line.extend(in_vain);
            match in_vain {
                Some(cell) if !position.is_foul(cell, defender) => position.play(cell),
                _ => return Ok(line),
            }
        }
        self.vcf.wins(position, &mut Meter::start(&crate::search::Budget::new(None, None)))?;
        let mut fours = self.vcf.line().collect();
        trim(position, &mut fours);
        line.append(&mut fours);
        Ok(line)
    }
}
