//! Adam: gradient descent in which each weight's step is scaled by the size of its recent derivatives.

pub struct Adam {
    momentum: Vec<f32>,
    variance: Vec<f32>,
    /// Derivatives smaller than this give smaller steps, so that a weight with little evidence moves little.
    damping: f32,
}

impl Adam {
    pub fn new(weights: usize, damping: f32) -> Self {
        Self { momentum: vec![0.0; weights], variance: vec![0.0; weights], damping }
    }

    /// Each weight also shrinks by the share `decay` for each unit of the rate.
    #[inline(always)]
    pub fn step(&mut self, weights: &mut [f32], gradient: &[f32], rate: f32, decay: f32) {
        // Without this the averages of an unused weight would shrink to subnormal numbers, which are very slow.
        const FLOOR: f32 = 1e-15;
        let averages = self.momentum.iter_mut().zip(&mut self.variance);
        for ((weight, &derivative), (momentum, variance)) in weights.iter_mut().zip(gradient).zip(averages) {
            let derivative = derivative + FLOOR;
            *momentum += 0.1 * (derivative - *momentum);
            *variance += 0.01 * (derivative * derivative - *variance);
            *weight -= rate * (*momentum / (variance.sqrt() + self.damping) + decay * *weight);
        }
    }
}
