//! Win rates from level to level, as an SVG picture.

use hedgerow::friends::episode_of;
use hedgerow::playtest::PlaytestReport;
use std::fmt::Write;

const LEFT: f64 = 56.0;
const TOP: f64 = 56.0;
const WIDTH: f64 = 1080.0;
const HEIGHT: f64 = 320.0;

pub struct Point<'a> {
    pub report: &'a PlaytestReport,
    pub number: Option<usize>,
    pub hard: bool,
}

/// A dot and its 95% interval for each level, over a band for each episode with the episode's mean.
pub fn svg(points: &[Point], title: &str) -> Result<String, std::fmt::Error> {
    let step = WIDTH / points.len() as f64;
    let (x, y) = (|index: usize| LEFT + (index as f64 + 0.5) * step, |rate: f64| TOP + (1.0 - rate) * HEIGHT);
    let (right, bottom) = (LEFT + WIDTH, TOP + HEIGHT);
    let mut svg = String::new();
    writeln!(
        svg,
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {} {}" font-family="sans-serif" font-size="14">"#,
        right + 20.0,
        bottom + 56.0
    )?;
    writeln!(svg, r##"<rect width="100%" height="100%" fill="#fffcee"/><g fill="#6b3814">"##)?;
    writeln!(svg, r#"<text x="{LEFT}" y="32" font-size="18" font-weight="bold">{title}</text>"#)?;
    writeln!(
        svg,
        r##"<text x="{right}" y="32" text-anchor="end">bars: 95% interval; red: labelled hard; green: episode mean</text>"##
    )?;
    let mut first = 0;
    for (count, episode) in
        points.chunk_by(|one, next| one.number.map(episode_of) == next.number.map(episode_of)).enumerate()
    {
        let (start, width) = (x(first) - step / 2.0, step * episode.len() as f64);
        let mean = episode.iter().map(|point| point.report.win_rate()).sum::<f64>() / episode.len() as f64;
        let shade = if count % 2 == 0 { "#f6ecd0" } else { "#fbf5e0" };
        writeln!(svg, r#"<rect x="{start:.1}" y="{TOP}" width="{width:.1}" height="{HEIGHT}" fill="{shade}"/>"#)?;
        writeln!(svg, r##"<path d="M{start:.1} {:.1}h{width:.1}" stroke="#3c9a2c" stroke-width="3"/>"##, y(mean))?;
        let levels = episode[0].number.zip(episode[episode.len() - 1].number);
        let middle = start + width / 2.0;
        let label = levels.map_or("files".to_owned(), |(first, last)| format!("levels {first}–{last}"));
        writeln!(
            svg,
            r#"<text x="{middle:.1}" y="{}" text-anchor="middle" font-size="12">{label}<tspan x="{middle:.1}" dy="16">{:.0}%</tspan></text>"#,
            bottom + 20.0,
            mean * 100.0
        )?;
        first += episode.len();
    }
    for percent in (0..=100).step_by(25) {
        let height = y(f64::from(percent) / 100.0);
        writeln!(svg, r##"<path d="M{LEFT} {height}H{right}" stroke="#6b3814" opacity="0.2"/>"##)?;
        writeln!(svg, r#"<text x="{}" y="{}" text-anchor="end">{percent}%</text>"#, LEFT - 8.0, height + 5.0)?;
    }
    let line: Vec<String> = points
        .iter()
        .enumerate()
        .map(|(index, point)| format!("{:.1},{:.1}", x(index), y(point.report.win_rate())))
        .collect();
    writeln!(svg, r##"<polyline points="{}" fill="none" stroke="#2a7cd4" opacity="0.45"/>"##, line.join(" "))?;
    for (index, Point { report, hard, .. }) in points.iter().enumerate() {
        let ([low, high], color) = (report.win_rate_interval().map(y), if *hard { "#f2364a" } else { "#2a7cd4" });
        write!(svg, r#"<path d="M{:.1} {low:.1}V{high:.1}" stroke="{color}"/>"#, x(index))?;
        writeln!(svg, r#"<circle cx="{:.1}" cy="{:.1}" r="3.2" fill="{color}"/>"#, x(index), y(report.win_rate()))?;
    }
    Ok(svg + "</g></svg>\n")
}
