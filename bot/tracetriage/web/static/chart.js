// The overview's stacked bars. Their colours come from the stylesheet, so they follow the theme.

const canvas = document.querySelector("canvas[data-chart]");
const { labels, series } = JSON.parse(canvas.dataset.chart);
const colour = (name) => () => getComputedStyle(canvas).getPropertyValue(`--${name}`);

Chart.defaults.font.family = getComputedStyle(canvas).fontFamily;
const chart = new Chart(canvas, {
  type: "bar",
  data: {
    labels,
    datasets: series.map(({ name, counts, shade }) => ({
      label: name,
      data: counts,
      backgroundColor: colour(`series-${shade}`),
      maxBarThickness: 56,
      categoryPercentage: 0.85,
    })),
  },
  options: {
    animation: false,
    maintainAspectRatio: false,
    interaction: { mode: "index", intersect: false },
    plugins: { legend: { display: false }, tooltip: { filter: ({ raw }) => raw > 0, boxPadding: 4 } },
    scales: {
      x: {
        stacked: true,
        grid: { display: false },
        border: { display: false },
        ticks: { color: colour("muted"), maxRotation: 0, autoSkipPadding: 32 },
      },
      y: {
        stacked: true,
        grid: { color: colour("line"), drawTicks: false },
        border: { display: false },
        ticks: { color: colour("muted"), precision: 0, maxTicksLimit: 5, padding: 8 },
      },
    },
  },
});
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => chart.update());
document.fonts.ready.then(() => chart.update());
