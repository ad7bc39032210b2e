"""Each library's jobs, in tswarp's names and units.

A job takes two collections, one series a row, and returns the call to time.
"""

from functools import partial


def whole(function):
    return lambda x, y, **parameters: partial(function, x, y, **parameters)


def single(function):
    return lambda x, y: partial(function, x[0], y[0])


def aeon():
    from aeon import distances as d

    def nearest(x, y, radius):
        window = min(1.0, (radius + 0.5) / x.shape[1])
        return lambda: d.dtw_pairwise_distance(y, x, window=window).argmin(axis=1)

    return {
        "nearest": nearest,
        "pair": single(lambda a, b: d.dtw_distance(a, b) ** 0.5),
        "dtw": whole(lambda x, y: d.dtw_pairwise_distance(x, y) ** 0.5),
        "ddtw": whole(lambda x, y: d.ddtw_pairwise_distance(x, y) ** 0.5),
        "wdtw": whole(lambda x, y, steepness: d.wdtw_pairwise_distance(x, y, g=steepness) ** 0.5),
        "adtw": whole(
            lambda x, y, penalty: d.adtw_pairwise_distance(x, y, warp_penalty=penalty) ** 0.5
        ),
        "soft-dtw": whole(d.soft_dtw_pairwise_distance),
        "erp": whole(lambda x, y, gap: d.erp_pairwise_distance(x, y, g=float(gap))),
        "edr": whole(d.edr_pairwise_distance),
        "lcss": whole(d.lcss_pairwise_distance),
        "msm": whole(lambda x, y, cost: d.msm_pairwise_distance(x, y, c=float(cost))),
        "twe": whole(
            lambda x, y, stiffness, penalty: d.twe_pairwise_distance(
                x, y, nu=stiffness, lmbda=float(penalty)
            )
        ),
    }


def tslearn():
    from tslearn import metrics as m

    def nearest(x, y, radius):
        return lambda: m.cdist_dtw(y, x, "sakoe_chiba", radius).argmin(axis=1)

    return {
        "nearest": nearest,
        "pair": single(m.dtw),
        "dtw": whole(m.cdist_dtw),
        "soft-dtw": whole(m.cdist_soft_dtw_normalized),
        "frechet": whole(m.cdist_frechet),
        "lcss": whole(lambda x, y, epsilon: [[1 - m.lcss(a, b, epsilon) for b in y] for a in x]),
    }


def wildboar():
    from wildboar.distance import argmin_distance, distance_profile, pairwise_distance
    from wildboar.distance.dtw import dtw_distance

    def nearest(x, y, radius):
        # Its window counts the diagonal.
        window = {"r": min(1.0, (radius + 1.5) / x.shape[1])}
        return partial(argmin_distance, y, x, metric="dtw", metric_params=window)

    return {
        "nearest": nearest,
        "pair": single(dtw_distance),
        "dtw": whole(partial(pairwise_distance, metric="dtw")),
        "profile": single(lambda stream, query: distance_profile(query, stream, metric="mass")),
    }


def dtaidistance():
    from dtaidistance import dtw

    def matrix(x, y):
        both = [*x, *y]
        block = ((0, len(x)), (len(x), len(both)))
        return partial(dtw.distance_matrix_fast, both, block=block, compact=True, parallel=False)

    def nearest(x, y, radius):
        from dtaidistance.subsequence.dtw import subsequence_search

        def best(query):
            search = subsequence_search(query, x, dists_options={"window": radius + 1}, use_c=True)
            return search.best_match().idx

        return lambda: [best(query) for query in y]

    return {"pair": single(dtw.distance_fast), "dtw": matrix, "nearest": nearest}


def stumpy():
    from stumpy import core

    def profile(streams, queries):
        stream, means, deviations, is_flat = core.preprocess(streams[0], queries.shape[1])
        return partial(
            core.mass, queries[0], stream, means, deviations, T_subseq_isconstant=is_flat
        )

    def search(streams, queries):
        mass = profile(streams, queries)

        def call():
            distances = mass()
            start = distances.argmin()
            return start, distances[start]

        return call

    return {"profile": profile, "search": search}
