//! One try at laying a graph out.

use super::board::Board;
use super::build::WayUp;
use super::draft::draft;
use super::drawing::Drawing;
use super::embedding::Embedding;
use super::form::Form;
use super::graph::Graph;
use super::router::{MOST_WORK, Router};
use super::settle::Settler;
use super::site::{Rock, START_IS_CRAMPED, Site};
use super::spread::spread;
use super::vector::Vector;
use super::wiring::{match_ports, wire};
use crate::error::Result;
use crate::grid::{Point, Rect};
use crate::memory;
use crate::rng::Rng;
use crate::stages::Cancel;
use crate::stages::furnish::set_piece::Placing;
use alloc::vec::Vec;

// Maps depend on these.
/// How much larger the draft is made each time that its corridors do not fit, and how often.
const ENLARGEMENT: f64 = 1.3;
const MOST_ENLARGEMENTS: u32 = 8;
/// Settling goes on while a sweep saves one part in this many of the cost: for each link, once the layout fits.
const WORTHWHILE_PER_LINK: f64 = 0.3;
/// And at least this many, until it does.
const WORTHWHILE_TO_FIT: f64 = 200.0;
/// Besides its searches for corridors, a try takes about this much work for each link.
const WORK_PER_LINK: u64 = 2000;
const MOST_SWEEPS: u32 = 40;
/// By this try, every room has its least size.
const TRIES_TO_SHRINK: u32 = 3;

pub struct Attempt<'a> {
    pub graph: &'a Graph<'a>,
    pub rock: &'a Rock,
    pub way_up: Option<WayUp>,
    pub rng: &'a mut Rng,
    pub cancel: &'a Cancel<'a>,
    /// From 0.
    pub number: u32,
    /// Of this try and those before it.
    pub work: u64,
}

impl Attempt<'_> {
    /// A board whose rooms and corridors all lie in the rock, if this try finds one.
    pub fn run(&mut self) -> Result<Option<Board>> {
        self.work += WORK_PER_LINK * self.graph.links.len() as u64;
        let mut forms = self.draw_forms()?;
        let site = match self.way_up {
            Some(WayUp { room, at: Some(up) }) => self.pin(room, &mut forms[room], up)?,
            _ => Site::free(self.rock, &forms, self.rng),
        };
        let is_tight = site.is_tight;
        let board = self.lay_out(forms, site)?;
        START_IS_CRAMPED.unless(board.is_some() || !is_tight)?;
        Ok(board)
    }

    fn lay_out(&mut self, mut forms: Vec<Form>, site: Site) -> Result<Option<Board>> {
        let (graph, rock) = (self.graph, self.rock);
        if graph.links.is_empty() {
            let drawing = Drawing { middles: memory::filled(1, Vector::default())?, bends: Vec::new() };
            let board = spread(forms, &drawing, 0, graph.body, rock, &site)?;
            return Ok(board.and_then(|board| self.fitted(board, &site)));
        }
        // A pinned room may be too near the edge of the map for others to surround it.
        let outermost = site.pinned.filter(|_| self.number % 4 == 3);
        let embedding = Embedding::draw(graph, outermost, self.rng)?;
        let mut drawing = draft(graph, &embedding, &forms, &site, self.rng)?;
        self.turn_art(&mut forms, &embedding, &drawing, &site)?;

        for slack in 0..=MOST_ENLARGEMENTS {
            let Some(mut board) = spread(forms, &drawing, slack, graph.body, rock, &site)? else { break };
            let mut router = Router::new(&board)?;
            let anchor = site.anchor - Vector::of(board.origin);
            let is_wired = wire(&mut board, &mut router, graph, &embedding, &drawing, anchor)?;
            if is_wired {
                self.settle(&mut board, &mut router, &site)?;
            }
            self.work += router.work;
            self.cancel.check(router.work as usize)?;
            if is_wired {
                return Ok(self.fitted(board, &site));
            }
            if self.work > MOST_WORK {
                break;
            }
            forms = board.forms;
            drawing.enlarge(ENLARGEMENT);
        }
        Ok(None)
    }

    /// Puts a room over `up`. It grows, within its ranges, while the edge of the area leaves it too little wall.
    fn pin(&mut self, room: usize, form: &mut Form, up: Point) -> Result<Site> {
        let planned = &self.graph.rooms[room];
        // Every other try makes do with a tight fit, since a larger room may not fit the rock.
        let wants_a_spare_port = self.number % 2 == 1;
        loop {
            let site = Site::pinned(self.rock, self.graph, room, form, up, self.rng);
            let mut size = [form.bounds.width, form.bounds.height];
            let can_grow = (0..2).filter(|&axis| planned.art.is_none() && size[axis] < planned.most[axis]);
            let is_too_small = match &site {
                Ok(site) => site.is_tight && wants_a_spare_port,
                Err(error) => *error == START_IS_CRAMPED,
            };
            match can_grow.min_by_key(|&axis| size[axis]) {
                Some(axis) if is_too_small => size[axis] += 1,
                _ => return site,
            }
            *form = Form::plain(size, self.graph.body)?;
        }
    }

    fn draw_forms(&mut self) -> Result<Vec<Form>> {
        let Graph { rooms, darts, body, may_turn, .. } = self.graph;
        let share = f64::from(TRIES_TO_SHRINK.saturating_sub(self.number)) / f64::from(TRIES_TO_SHRINK);
        let mut forms = memory::with_capacity(rooms.len())?;
        for (room, darts) in rooms.iter().zip(darts) {
            forms.push(match &room.art {
                Some(art) => Form::of_art(art, if *may_turn { self.rng.below(Placing::TURNS) } else { 0 }, *body)?,
                None => Form::draw(room, darts.len(), share, *body, self.rng)?,
            });
        }
        Ok(forms)
    }

    /// Turns each room of art so that its door spots face its neighbours.
    fn turn_art(&self, forms: &mut [Form], embedding: &Embedding, drawing: &Drawing, site: &Site) -> Result<()> {
        let graph = self.graph;
        for (room, form) in
            forms.iter_mut().enumerate().filter(|&(room, _)| graph.may_turn && site.pinned != Some(room))
        {
            let (Some(art), Some(first)) = (&graph.rooms[room].art, form.turn) else { continue };
            let ways = drawing.ways_from(room, form, graph, embedding)?;
            let mut best = f64::MIN;
            for turn in 0..Placing::TURNS {
                let turned = Form::of_art(art, first ^ turn, graph.body)?;
                let Rect { width, height, .. } = turned.bounds;
                if let Some((_, score)) = match_ports(&turned, &turned.ports, &ways, graph.body)?
                    && score > best
                    && width <= site.area.width
                    && height <= site.area.height
                {
                    (best, *form) = (score, turned);
                }
            }
        }
        Ok(())
    }

    fn settle(&mut self, board: &mut Board, router: &mut Router, site: &Site) -> Result<()> {
        let can_slide = self.can_slide(site);
        let worthwhile = WORTHWHILE_PER_LINK * self.graph.links.len() as f64;
        let middle = site.anchor.rounded() - board.origin;
        let mut settler = Settler::new(board, router, self.graph, site.pinned, middle, self.rng)?;
        settler.straighten()?;
        let mut fits = false;
        for is_gathering in [true, false] {
            let mut cost = settler.cost();
            for _ in 0..MOST_SWEEPS {
                self.cancel.check(WORK_PER_LINK as usize * self.graph.links.len())?;
                settler.sweep(is_gathering, fits && !is_gathering)?;
                settler.straighten()?;
                let before = core::mem::replace(&mut cost, settler.cost());
                fits = shift_to_fit(settler.board(), can_slide).is_some();
                let parts = if fits { worthwhile } else { worthwhile.max(WORTHWHILE_TO_FIT) };
                if before.saturating_sub(cost) as f64 * parts <= before as f64 || settler.work() > MOST_WORK {
                    break;
                }
            }
        }
        Ok(())
    }

    /// Whether the layout can be moved as a whole.
    fn can_slide(&self, site: &Site) -> bool {
        site.pinned.is_none() && !self.rock.has_obstacles()
    }

    fn fitted(&self, mut board: Board, site: &Site) -> Option<Board> {
        board.origin = board.origin + shift_to_fit(&board, self.can_slide(site))?;
        Some(board)
    }
}

/// How to move a layout so that it is in its area, and in the middle if it can slide.
fn shift_to_fit(board: &Board, can_slide: bool) -> Option<Point> {
    let extent = board.extent();
    let shift = if can_slide { board.area.centre() - extent.centre() } else { Point::default() };
    board.area.encloses(extent.moved(shift)).then_some(shift)
}
