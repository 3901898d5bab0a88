"""These passes take a typed tree and give another that means the same.

library         A call takes the form that it has in Python, where out-parameters are results.
formats         The values of printf and scanf are fitted to their formats.
streams         `cin >> n` becomes an assignment.
sharing         No node stands in two places, so that a fact about it is about one place.
waiting         A loop that only watches the clock or a handler's variable lets time pass.
out_parameters  The program's own out-parameters become results too. This one is optional.
landings        A statement that calls `setjmp` gets a label, for `longjmp` to come back to.
"""
