"""The table that the benchmark prints."""


class Report:
    def __init__(self, only):
        self.only, self.misses, self.count = only, [], 0

    def wants(self, name):
        return self.only in name

    def heading(self, title):
        print(f"\n{title:<52}{'ms':>8}{'×floor':>8}{'95th':>7}{'SQL':>5}{'KB':>7}", flush=True)

    def request(self, name, timing, ratio=None, ratio_95=None, queries=None, kb=None):
        limits = [
            (timing.ratio, ratio, "×"),
            (timing.ratio_95, ratio_95, "× at the 95th"),
            (timing.queries, queries, " queries"),
            (timing.size / 1024, kb, " KB"),
        ]
        figures = f"{timing.ms:8.2f}{timing.ratio:8.2f}{timing.ratio_95:7.1f}"
        self._line(name, f"{figures}{timing.queries:5}{timing.size / 1024:7.1f}", limits)

    def figure(self, name, value, most, unit):
        if self.wants(name):
            self._line(name, f"{value:8.2f}{unit}", [(value, most, unit)])

    def _line(self, name, figures, limits):
        missed = [
            f"{most}{unit}" for value, most, unit in limits if most is not None and value > most
        ]
        self.count += 1
        self.misses += [name] if missed else []
        print(f"{name:<52}{figures}{'  MISS: ' * bool(missed)}{', '.join(missed)}", flush=True)
