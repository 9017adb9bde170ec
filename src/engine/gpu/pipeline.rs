//! What the sprite and backdrop shaders share in being set up.

use super::Gpu;

impl Gpu {
    /// A pipeline that draws triangle strips with the module's only vertex shader, and the fragment shader `shade`.
    pub(super) fn pipeline(
        &self,
        module: &wgpu::ShaderModule,
        shade: &str,
        buffers: &[Option<wgpu::VertexBufferLayout>],
        target: wgpu::ColorTargetState,
    ) -> wgpu::RenderPipeline {
        self.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: None,
            layout: None,
            vertex: wgpu::VertexState { module, entry_point: None, compilation_options: Default::default(), buffers },
            primitive: wgpu::PrimitiveState { topology: wgpu::PrimitiveTopology::TriangleStrip, ..Default::default() },
            depth_stencil: None,
            multisample: Default::default(),
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point: Some(shade),
                compilation_options: Default::default(),
                targets: &[Some(target)],
            }),
            multiview_mask: None,
            cache: None,
        })
    }

    /// Binds `resources` in the order of their binding numbers.
    pub(super) fn bindings<const N: usize>(
        &self,
        pipeline: &wgpu::RenderPipeline,
        resources: [wgpu::BindingResource; N],
    ) -> wgpu::BindGroup {
        let entries: Vec<_> =
            (0..).zip(resources).map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource }).collect();
        let layout = &pipeline.get_bind_group_layout(0);
        self.device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries: &entries })
    }
}
